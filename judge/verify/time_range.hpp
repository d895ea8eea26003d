// The range of time limits that tell a package's accepted submissions from its slow ones.
#pragma once

#include <vector>

#include "judge/jury/example_submissions.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// Returns the bounds that one example sets.
TimeRange time_range_of(const Findings& findings, const ExampleSubmission& example,
                        const SubmissionResult& result);

// Joins the bounds of all the assessments. Times vary from run to run, so a limit that is too near
// to an end of the range is a warning and not a surprise.
void add_time_range(Findings& findings);

}  // namespace joink::judge
