#include "judge/grading/scoring/submission_result.hpp"

#include <algorithm>
#include <ranges>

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

bool SubmissionResult::is_flawless() const {
  const auto has_failed = [](const auto& test) { return is_failure(test.second.verdict); };
  return verdict == Verdict::Accepted && message.empty() && !first_failure() &&
         std::ranges::none_of(static_tests, has_failed);
}

bool SubmissionResult::has_judge_error() const {
  const auto is_fault = [](const TestResult& test) { return test.verdict == Verdict::JudgeError; };
  return verdict == Verdict::JudgeError || std::ranges::any_of(tests, is_fault) ||
         std::ranges::any_of(static_tests | std::views::values, is_fault);
}

SubmissionResult unfinished_result(std::string name) {
  return {.name = std::move(name),
          .message = "the judge was interrupted before it had finished this submission",
          .unfinished = true};
}

std::string score_text(const GroupScore& score) {
  if (!score.max_score) return fmt::format("{:.10g}", score.score);
  return fmt::format("{:.10g}/{:.10g}", score.score, *score.max_score);
}

}  // namespace joink::judge
