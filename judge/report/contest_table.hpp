// The table that sums up a contest, with a row for each problem. Nothing here is escaped.
#pragma once

#include <array>
#include <string>

#include "judge/verify/findings.hpp"

namespace joink::judge {

inline constexpr std::array contest_headings = {"problem",     "result",     "tests",
                                                "submissions", "time limit", "slowest AC",
                                                "fastest TLE", "missing"};

// A problem that could not be verified has only its first two cells filled.
using ContestRow = std::array<std::string, contest_headings.size()>;

ContestRow contest_row(const ContestProblem& problem);

// Gives a text such as "3 problems: 2 ok, 1 broken."
std::string summary_text(const Contest& contest);

// Returns the notices that apply to any of the problems.
std::vector<std::string> notices_of(const Contest& contest);

// Returns the verdict whose colour stands for this outcome.
Verdict colour_for(Standing standing);

}  // namespace joink::judge
