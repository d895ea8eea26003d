#include "classroom/grades/attempts.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "classroom/hand_ins/student_files.hpp"

namespace joink::judge {
namespace {

// Where the lowest score wins, a rejected program must not win by its 0.
auto merit_of(const JudgedAttempt& judged, const Metadata& metadata) {
  const SubmissionResult& result = judged.result;
  const bool is_accepted = result.verdict == Verdict::Accepted;
  const double score = result.total ? result.total->score : 0;
  return std::tuple(
      metadata.lowest_score_wins && is_accepted, metadata.lowest_score_wins ? -score : score,
      is_accepted, std::ranges::count(result.tests, Verdict::Accepted, &TestResult::verdict),
      !judged.attempt.is_aid, !result.tests.empty(), result.verdict != Verdict::Skipped);
}

}  // namespace

std::vector<JudgedAttempts> judge_attempts(const Host& host, const Package& package,
                                           const RunLimits& limits, Stop stop,
                                           std::vector<HandIn>& hand_ins,
                                           const cli::OnProgress& on_progress) {
  std::vector<JudgedAttempts> judged(hand_ins.size());
  std::vector<JudgedAttempt*> pending;
  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    for (Attempt& attempt : std::exchange(hand_ins[i].attempts, {})) {
      judged[i].push_back(
          {.attempt = std::move(attempt), .result = {.name = hand_ins[i].sender.name}});
    }
    for (JudgedAttempt& attempt : judged[i]) pending.push_back(&attempt);
  }
  // The second round is for the programs that may compile without their stray files.
  while (!pending.empty()) {
    std::vector<Submission> submissions;
    submissions.reserve(pending.size());
    for (const JudgedAttempt* next : pending) {
      submissions.push_back(
          {.name = next->result.name, .sources = next->attempt.sources, .stop = stop});
    }
    std::vector<SubmissionResult> results =
        grade_until_interrupted(host, package, submissions, limits, on_progress);
    std::vector<JudgedAttempt*> again;
    for (std::size_t i = 0; i < pending.size(); ++i) {
      auto& [attempt, result] = *pending[i];
      // If both fail, the first message is the one about the whole program.
      if (result.verdict != Verdict::CompileError || results[i].verdict != Verdict::CompileError) {
        result = std::move(results[i]);
      }
      if (result.verdict != Verdict::CompileError || !attempt.without_strays) continue;
      attempt.sources = *std::exchange(attempt.without_strays, std::nullopt);
      again.push_back(pending[i]);
    }
    pending = std::move(again);
  }
  return judged;
}

void rank_attempts(JudgedAttempts& attempts, Keep keep, const Metadata& metadata) {
  std::ranges::stable_sort(attempts, [&](const JudgedAttempt& one, const JudgedAttempt& other) {
    if (keep == Keep::Best && merit_of(one, metadata) != merit_of(other, metadata)) {
      return merit_of(one, metadata) > merit_of(other, metadata);
    }
    if (one.attempt.is_aid != other.attempt.is_aid) return other.attempt.is_aid;
    return is_newer(one.attempt.file, other.attempt.file);
  });
  if (keep == Keep::Latest || attempts.front().result.verdict == Verdict::Accepted) return;
  // A program on which the judge failed, or was interrupted, may well be the right one.
  std::ranges::stable_partition(attempts, [](const JudgedAttempt& judged) {
    return (judged.result.verdict == Verdict::JudgeError || judged.result.unfinished) &&
           !judged.attempt.is_aid;
  });
}

}  // namespace joink::judge
