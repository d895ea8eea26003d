// Turns a validator's ruling into a test's verdict and score, by the rules of the test's group.
#pragma once

#include "judge/grading/runs/ruling.hpp"
#include "judge/grading/scoring/score.hpp"

namespace joink::judge {

// Shares such as 100/3 are printed with a few digits, and may be off by this factor.
inline constexpr double rounding_slack = 1 + 1e-6;

// If this is false, the test earns all of its points or none.
bool allows_partial_score(const TestScoring& scoring);

// Throws Error if the validator gave a score that the rules forbid, or none where they need one.
TestResult award(Ruling ruling, const Metadata& metadata, const TestScoring& scoring);

}  // namespace joink::judge
