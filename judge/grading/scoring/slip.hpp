// Beginners often compute the right answer, and fail for what they do around it.
#pragma once

#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

// Returns advice if the failed run printed the test's answer, and otherwise nothing. The advice
// quotes nothing of the test.
std::string likely_slip(const Package& package, const Test& test, const TestResult& result);

// Says whether the policy `accepts_near_misses` would pass the failed run, going by what it kept.
bool failed_by_near_miss(const Package& package, const Test& test, const TestResult& result);

// Returns advice if the package states no tolerance, and the run failed for want of one.
std::string tolerance_hint(const Package& package, const Test& test, const TestResult& result);

}  // namespace joink::judge
