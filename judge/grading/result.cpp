#include "judge/grading/result.hpp"

#include <fmt/format.h>

namespace joink::judge {

std::optional<std::size_t> SubmissionResult::first_failure() const {
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (is_failure(tests[i].verdict)) return i;
  }
  return std::nullopt;
}

Usage SubmissionResult::peak() const {
  Usage most;
  for (const TestResult& test : tests) {
    most.cpu = std::max(most.cpu, test.usage.cpu);
    most.wall = std::max(most.wall, test.usage.wall);
    most.memory_bytes = std::max(most.memory_bytes, test.usage.memory_bytes);
  }
  return most;
}

std::string score_text(const GroupScore& score) {
  if (!score.max_score) return fmt::format("{:.10g}", score.score);
  return fmt::format("{:.10g}/{:.10g}", score.score, *score.max_score);
}

}  // namespace joink::judge
