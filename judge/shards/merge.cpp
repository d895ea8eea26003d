#include "judge/shards/merge.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/verify/summing_up.hpp"

namespace joink::judge {
namespace {

// This is what one shard found for one problem.
struct Share {
  Shard shard;
  std::string file;
  Findings findings;
};

// A test that was too slow under a longer limit is too slow under this one as well.
bool holds_under(const SubmissionResult& result, const RunLimits& limits) {
  return std::ranges::all_of(result.tests, [&](const TestResult& test) {
    return test.verdict == Verdict::TimeLimit || test.usage.cpu <= limits.time;
  });
}

// The limits differ only where shards of `run` each derived the time limit from their own
// measurements. In `verify` the first shard derives it, and the others then have no submissions.
const Share& strictest_of(const std::vector<Share>& shares) {
  const Share& strictest = *std::ranges::min_element(shares, {}, [](const Share& share) {
    const bool is_idle = share.shard.index > 0 && share.findings.results.empty();
    return std::pair(is_idle, share.findings.limits.time);
  });
  const RunLimits& limits = strictest.findings.limits;
  for (const auto& [shard, file, findings] : shares) {
    for (const SubmissionResult& result : findings.results) {
      if (findings.limits.time == limits.time || holds_under(result, limits)) continue;
      throw InputError(
          {file}, fmt::format("it derived a time limit of {:g} s, and {} one of {:g} s, which is "
                              "too little for {}; give every shard the same --time-limit",
                              findings.limits.time.count(), escape(strictest.file),
                              limits.time.count(), quote(result.name, 200)));
    }
  }
  return strictest;
}

// Picks the cards up in the order in which they were dealt.
template <class Card>
std::vector<Card> interleave(std::vector<Share>& shares, std::vector<Card> Findings::* hand) {
  std::vector<Card> cards;
  for (std::size_t round = 0;; ++round) {
    const std::size_t before = cards.size();
    for (Share& share : shares) {
      std::vector<Card>& held = share.findings.*hand;
      if (round < held.size()) cards.push_back(std::move(held[round]));
    }
    if (cards.size() == before) return cards;
  }
}

// Every shard knows the package and its warnings, and the last has also checked the data.
Findings merge_shares(std::vector<Share> shares) {
  std::ranges::sort(shares, {}, [](const Share& share) { return share.shard.index; });
  const Findings& strictest = strictest_of(shares).findings;
  Findings& merged = shares.back().findings;
  merged.limits = strictest.limits;
  merged.has_derived_time_limit = strictest.has_derived_time_limit;
  merged.partial = shares.size() < shares.back().shard.count ||
                   std::ranges::any_of(shares, &Findings::partial, &Share::findings);
  for (Share& share : shares | std::views::take(shares.size() - 1)) {
    merged.failed_inputs.merge(share.findings.failed_inputs);
  }
  merged.results = interleave(shares, &Findings::results);
  merged.assessments = interleave(shares, &Findings::assessments);
  return std::move(merged);
}

// A fault that stopped any one shard would have stopped one machine.
ContestProblem merge_problem(ShardSet& shards, std::size_t position) {
  ContestProblem merged;
  std::vector<Share> shares;
  for (ShardReport& report : shards.reports() | std::views::values) {
    ContestProblem& problem = report.judged.contest.problems[position];
    if (!problem.fault.empty()) return std::move(problem);
    if (merged.path.empty()) merged.path = problem.path;
    if (!problem.findings) continue;
    shares.push_back(
        {report.shard.for_problem(position), report.file, std::move(*problem.findings)});
  }
  if (!shares.empty()) merged.findings = merge_shares(std::move(shares));
  return merged;
}

}  // namespace

Judged merge_shards(ShardSet shards) {
  const Judged& first = shards.reports().begin()->second.judged;
  Judged merged{.work = first.work, .contest = {.warnings = first.contest.warnings}};
  for (std::size_t position = 0; position < first.contest.problems.size(); ++position) {
    ContestProblem& problem = merged.contest.problems.emplace_back(merge_problem(shards, position));
    if (problem.findings && merged.work != Work::Run) sum_up(*problem.findings);
  }
  return merged;
}

}  // namespace joink::judge
