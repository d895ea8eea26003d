// A package's example submissions, and whether each earns what is expected of it.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/grade.hpp"
#include "judge/verify/expectations.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

struct ExampleSubmission {
  Submission submission;  // Named as in "accepted/a.cpp".
  std::vector<Expectation> expectations;
};

// In the order of their names.
std::vector<ExampleSubmission> find_examples(const Package& package, Warnings& warnings);

// One sentence for each expectation that the result does not meet.
std::vector<std::string> unmet(const Package& package, const ExampleSubmission& example,
                               const SubmissionResult& result);

// `results` are those of `examples`, in the same order.
TimeRange time_range_of(const Package& package, const std::vector<ExampleSubmission>& examples,
                        const std::vector<SubmissionResult>& results, const RunLimits& limits);

}  // namespace joink::judge
