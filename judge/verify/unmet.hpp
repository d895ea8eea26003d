// Holds the result of an example submission against what its package expects of it.
#pragma once

#include <string>
#include <vector>

#include "judge/jury/example_submissions.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// Returns one sentence for each expectation that the result does not meet. A legacy package's own
// rules stop at a failure, so an unexpected verdict on a test behind that is only a warning.
std::vector<std::string> unmet(const Findings& findings, const ExampleSubmission& example,
                               const SubmissionResult& result, Warnings& warnings);

}  // namespace joink::judge
