// The wording that the reports share. Nothing here is escaped.
#pragma once

#include <string>
#include <vector>

#include "judge/verify/findings.hpp"

namespace joink::judge {

inline constexpr const char* unsandboxed_notice = "NO SANDBOX: programs ran with the user's rights";
inline constexpr const char* partial_notice =
    "PARTIAL: the judge was interrupted, and this shows only what had finished";
inline constexpr const char* narrowed_notice =
    "NARROWED: only the chosen tests and submissions were verified";

// Returns those of the notices above that apply.
std::vector<std::string> notices_of(const Findings& findings);

// Gives a text such as "secret/small 11/11, secret/large 0/12".
std::string groups_text(const SubmissionResult& result);
std::string time_text(Seconds time);
std::string memory_text(const Usage& usage);
std::string usage_text(const TestResult& test);  // It is such as "0.004 s, 3.5 MiB, reused".
std::string limits_text(const Findings& findings);
std::string verdict_counts_text(const Findings& findings);  // It is such as "2 AC, 1 WA".
std::string summary_text(const Findings& findings);

// Says whether a verification has shown that the submission fails a sample and passes all the rest.
bool is_stopped_only_by_samples(const Findings& findings, const SubmissionResult& result);

// Returns sentences on the time limit to choose, on the submissions that only a sample stops, on
// what the package lacks, and on the results that were reused, where there is something to say.
std::vector<std::string> remarks_of(const Findings& findings);

// Returns the line of a crashed run's standard error that most likely says why.
std::string last_words(const TestResult& test);

// A report lists a submission's static tests before the package's tests.
struct ListedTest {
  std::string name;
  std::string_view description;
  const TestResult& result;
  std::optional<std::size_t> index;  // This is its place in the package, if it is not static.
};
std::vector<ListedTest> listed_tests(const Package& package, const SubmissionResult& result);

// Returns a submission's failed tests, with the smallest failure first.
std::vector<ListedTest> failed_tests(const Findings& findings, const SubmissionResult& result);

}  // namespace joink::judge
