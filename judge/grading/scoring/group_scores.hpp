// Adds up the results of a submission's tests, group by group, by the package's rules.
#pragma once

#include "judge/grading/scoring/aggregator.hpp"
#include "judge/grading/scoring/test_scoring.hpp"

namespace joink::judge {

// Gives the submission its verdict and its scores. `result` holds the outcome of compiling and that
// of each test that was run under `stop`. Tests that do not count because of an earlier failure
// change nothing, whether or not they were run. A grader that fails makes the verdict JE.
void add_up(const Package& package, Stop stop, Aggregator& aggregator, SubmissionResult& result);

}  // namespace joink::judge
