#include "classroom/grades/gradebook.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace joink::judge {

std::string Gradebook::verdict(std::size_t row) const {
  return rows[row].delivery == Delivery::Missing ? "missing"
                                                 : verdict_names[findings.results[row].verdict];
}

std::optional<GroupScore> Gradebook::score(std::size_t row) const {
  const SubmissionResult& result = findings.results[row];
  if (result.verdict == Verdict::Skipped || result.verdict == Verdict::JudgeError) {
    return std::nullopt;
  }
  if (findings.package.metadata.scored) return result.total;
  return GroupScore{.score = result.verdict == Verdict::Accepted ? 1.0 : 0.0, .max_score = 1};
}

std::string Gradebook::note(std::size_t row) const {
  std::vector<std::string> parts = rows[row].cautions;
  parts.insert(parts.end(), rows[row].remarks.begin(), rows[row].remarks.end());
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string tests_passed(const SubmissionResult& result) {
  if (result.tests.empty()) return "";
  return fmt::format("{} of {}",
                     std::ranges::count(result.tests, Verdict::Accepted, &TestResult::verdict),
                     result.tests.size());
}

}  // namespace joink::judge
