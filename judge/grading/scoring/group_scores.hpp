// Adds up the results of a submission's tests, group by group, by the package's rules.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/scoring/grader.hpp"
#include "judge/grading/scoring/score.hpp"

namespace joink::judge {

// Returns a score for each group in the order of Group::flattened, so the root's comes first. Tests
// that do not count because of an earlier failure change nothing, whether or not they were run.
// Throws Error if the package's grader fails.
std::vector<GroupScore> score_groups(const Package& package, const SubmissionResult& result,
                                     Grader& grader);

// Returns the indices of those tests that the format would not run. Throws as score_groups does.
std::vector<std::size_t> discounted_tests(const Package& package, const SubmissionResult& result,
                                          Grader& grader);

// Returns a sentence about the innermost of these scores that the package rules out, if any is.
std::optional<std::string> score_out_of_range(const Package& package,
                                              const std::vector<GroupScore>& scores);

}  // namespace joink::judge
