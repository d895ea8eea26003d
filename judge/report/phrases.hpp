// The wording that the reports share. Nothing here is escaped.
#pragma once

#include <string>

#include "judge/verify/findings.hpp"

namespace joink::judge {

inline constexpr const char* unsandboxed_notice = "NO SANDBOX: programs ran with the user's rights";

std::string groups_text(
    const SubmissionResult& result);  // "secret/small 11/11, secret/large 0/12".
std::string time_text(Seconds time);
std::string memory_text(const Usage& usage);
std::string limits_text(const RunLimits& limits);
std::string time_range_text(const TimeRange& range);  // Empty if nothing is known.
std::string summary_text(const Findings& findings);

// The end of the standard error of a run that crashed, which usually says why.
std::string last_words(const TestResult& test);

}  // namespace joink::judge
