#include "judge/grading/scoring/aggregator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/grading/runs/test_result.hpp"

namespace joink::judge {
namespace {

bool any_has(const std::vector<Earned>& members, Verdict verdict) {
  return std::ranges::find(members, verdict, &Earned::verdict) != members.end();
}

Verdict combined_verdict(const Scoring& scoring, const std::vector<Earned>& members) {
  using enum Verdict;
  if (scoring.verdict_mode != VerdictMode::FirstError || scoring.accept_if_any) {
    if (any_has(members, JudgeError)) return JudgeError;
  }
  if (scoring.verdict_mode == VerdictMode::AlwaysAccept) return Accepted;
  if (scoring.accept_if_any && any_has(members, Accepted)) return Accepted;
  if (scoring.verdict_mode == VerdictMode::WorstError) {
    for (const Verdict verdict : {RunTimeError, MemoryLimit, TimeLimit, OutputLimit}) {
      if (any_has(members, verdict)) return verdict;
    }
  }
  const auto failed = std::ranges::find_if(members, is_failure, &Earned::verdict);
  if (failed != members.end()) return failed->verdict;
  return any_has(members, Skipped) ? Skipped : Accepted;
}

double combined_score(const Scoring& scoring, const std::vector<Earned>& members, Verdict verdict) {
  double sum = 0;
  for (const Earned& member : members) sum += member.score;
  switch (scoring.aggregation) {
    case Aggregation::Sum: return sum;
    case Aggregation::Average: return sum / static_cast<double>(members.size());
    case Aggregation::Min: return std::ranges::min(members, {}, &Earned::score).score;
    case Aggregation::Max: return std::ranges::max(members, {}, &Earned::score).score;
    case Aggregation::PassFail: break;
  }
  return verdict == Verdict::Accepted ? scoring.max_score.value_or(0) : 0;
}

// The format has no words for two of our verdicts.
Verdict in_graders_words(Verdict verdict) {
  const bool is_unknown = verdict == Verdict::MemoryLimit || verdict == Verdict::OutputLimit;
  return is_unknown ? Verdict::RunTimeError : verdict;
}

}  // namespace

Earned Aggregator::combine(const Scoring& scoring, const std::vector<Earned>& members) {
  if (members.empty()) return {};
  if (scoring.custom_grader) {
    if (any_has(members, Verdict::JudgeError)) return {Verdict::JudgeError};
    return worker_ && !any_has(members, Verdict::Skipped) ? ask_program(scoring, members)
                                                          : Earned();
  }
  const Verdict verdict = combined_verdict(scoring, members);
  return {verdict, combined_score(scoring, members, verdict)};
}

Earned Aggregator::ask_program(const Scoring& scoring, const std::vector<Earned>& members) {
  std::string lines;
  for (const auto& [verdict, score] : members) {
    lines += fmt::format("{} {}\n", verdict_names[in_graders_words(verdict)], score);
  }
  const RunResult run = worker_->run({.arguments = scoring.grader_flags,
                                      .input = Data(lines),
                                      .limits = default_validator_limits});
  if (!run.exited_with(0)) {
    throw Error(fmt::format("the grader failed: {}\n{}", describe_termination(run),
                            escape_lines(trim(run.err.tail(TestResult::max_excerpt)))));
  }
  const std::string printed = run.out.head(TestResult::max_excerpt);
  const std::vector<std::string> words = split_words(printed);
  const auto verdict = words.size() == 2 ? verdict_names.parse(words.front()) : std::nullopt;
  const auto score = verdict ? parse_decimal(words.back()) : std::nullopt;
  if (!score || *verdict > Verdict::RunTimeError || in_graders_words(*verdict) != *verdict) {
    throw Error("the grader printed " + quote(trim(printed)) +
                "; expected a verdict and a score, such as 'AC 10'");
  }
  return {*verdict, verdict == Verdict::Accepted ? *score : 0};
}

}  // namespace joink::judge
