// The wording that the reports share. Nothing here is escaped.
#pragma once

#include <string>
#include <vector>

#include "judge/verify/findings.hpp"

namespace joink::judge {

inline constexpr const char* unsandboxed_notice = "NO SANDBOX: programs ran with the user's rights";
inline constexpr const char* partial_notice =
    "PARTIAL: the judge was interrupted, and this shows only what had finished";

// Returns those of the two notices above that apply.
std::vector<std::string> notices_of(const Findings& findings);

// Gives a text such as "secret/small 11/11, secret/large 0/12".
std::string groups_text(const SubmissionResult& result);
std::string time_text(Seconds time);
std::string memory_text(const Usage& usage);
std::string limits_text(const Findings& findings);
std::string time_range_text(const TimeRange& range);  // It is empty if nothing is known.
std::string summary_text(const Findings& findings);

// Returns the line of a crashed run's standard error that most likely says why.
std::string last_words(const TestResult& test);

// A report lists a submission's static tests before the package's tests.
struct ListedTest {
  std::string name;
  std::string_view description;
  const TestResult& result;
};
std::vector<ListedTest> listed_tests(const Package& package, const SubmissionResult& result);

}  // namespace joink::judge
