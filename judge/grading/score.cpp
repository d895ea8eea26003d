#include "judge/grading/score.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace joink::judge {
namespace {

// Visits what the group holds directly, in order, as (index of the first test, group or null).
template <class Visit>
void for_each_member(const Group& group, Visit visit) {
  auto inner = group.groups.begin();
  for (std::size_t test = group.first; test < group.end;) {
    const Group* member = inner != group.groups.end() && inner->first == test ? &*inner++ : nullptr;
    visit(test, member);
    test = member != nullptr ? member->end : test + 1;
  }
}

TestScoring scoring_in(const Group& group, const Metadata& metadata) {
  const Scoring& scoring = group.scoring;
  if (!metadata.scored || (!metadata.legacy && group.name == "sample")) return {};
  if (metadata.legacy) {
    return {.kind = metadata.custom_scores ? ScoreSource::Validator : ScoreSource::Optional,
            .points = scoring.accept_score,
            .may_be_negative = true};
  }
  if (scoring.aggregation == Aggregation::PassFail) return {ScoreSource::Forbidden};
  if (!scoring.max_score) return {ScoreSource::Validator};
  const std::size_t shares = scoring.aggregation == Aggregation::Sum ? group.end - group.first : 1;
  return {ScoreSource::UpTo, *scoring.max_score / static_cast<double>(shares)};
}

bool is_ignored(const Group& parent, const Group* member) {
  return parent.scoring.ignore_sample && member != nullptr && member->name == "sample";
}

// `after_rejection` is the first test that still counts if this whole group is rejected.
void add_tests(const Group& group, std::size_t after_rejection, const Metadata& metadata,
               std::vector<TestScoring>& tests) {
  const Scoring& scoring = group.scoring;
  for_each_member(group, [&](std::size_t test, const Group* member) {
    const bool rejects = !scoring.always_accept && (!scoring.accept_if_any || test == group.first);
    std::size_t next = rejects ? after_rejection : group.end;
    if (!scoring.stop_on_reject || is_ignored(group, member)) {
      next = member ? member->end : test + 1;
    }
    if (member != nullptr) {
      add_tests(*member, next, metadata, tests);
    } else {
      TestScoring& added = tests.emplace_back(scoring_in(group, metadata));
      added.group_end = group.end;
      added.after_failure = next;
    }
  });
}

double aggregate(const Scoring& scoring, const std::vector<double>& scores, bool all_accepted) {
  if (scores.empty()) return 0;
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  switch (scoring.aggregation) {
    case Aggregation::Sum: return sum;
    case Aggregation::Average: return sum / static_cast<double>(scores.size());
    case Aggregation::Min: return std::ranges::min(scores);
    case Aggregation::Max: return std::ranges::max(scores);
    case Aggregation::PassFail: break;
  }
  return all_accepted ? scoring.max_score.value_or(0) : 0;
}

class Scorer {
 public:
  explicit Scorer(const std::vector<TestResult>& tests) : tests_(tests) {}

  // `counts` is false for a group that comes after the failure at which its parent stopped.
  GroupScore score(const Group& group, bool counts) {
    const Scoring& scoring = group.scoring;
    const std::size_t place = scores_.size();
    scores_.emplace_back();
    counts = counts && std::ranges::all_of(scoring.require_pass, [&](const std::string& name) {
               return !rejected_.contains(name);
             });
    std::vector<double> parts;
    std::size_t accepted = 0;
    for_each_member(group, [&](std::size_t test, const Group* member) {
      const GroupScore part = member != nullptr ? score(*member, counts) : of_test(test, scoring);
      if (!counts || is_ignored(group, member)) return;
      parts.push_back(part.score);
      accepted += part.accepted ? 1 : 0;
      counts = part.accepted || !scoring.stop_on_reject;
    });
    const bool all = accepted == parts.size();
    const bool passed =
        !parts.empty() && (all || scoring.always_accept || (scoring.accept_if_any && accepted > 0));
    if (!passed) rejected_.insert(group.name);
    // Shares such as 100/3 must add up to the whole again.
    const double total = std::round(aggregate(scoring, parts, all) * 1e6) / 1e6;
    return scores_[place] = {group.name, passed, total, scoring.max_score};
  }

  std::vector<GroupScore> take_scores() { return std::move(scores_); }

 private:
  GroupScore of_test(std::size_t test, const Scoring& scoring) const {
    const bool accepted = tests_[test].verdict == Verdict::Accepted;
    return {.accepted = accepted, .score = accepted ? tests_[test].score : scoring.reject_score};
  }

  const std::vector<TestResult>& tests_;
  std::vector<GroupScore> scores_;
  std::set<std::string> rejected_;
};

std::vector<GroupScore> score_root(const Group& root, const std::vector<TestResult>& tests) {
  Scorer scorer(tests);
  scorer.score(root, true);
  return scorer.take_scores();
}

}  // namespace

std::vector<TestScoring> scoring_of_tests(const Package& package) {
  std::vector<TestScoring> tests;
  add_tests(package.root, package.root.end, package.metadata, tests);
  return tests;
}

std::vector<GroupScore> score_groups(const Package& package, const std::vector<TestResult>& tests) {
  std::vector<GroupScore> scores = score_root(package.root, tests);
  // The most that can be had is what a perfect submission gets, unless the validator decides.
  std::vector<TestResult> perfect;
  for (const TestScoring& test : scoring_of_tests(package)) {
    if (test.kind == ScoreSource::Validator) return scores;
    perfect.push_back({.verdict = Verdict::Accepted, .score = test.points});
  }
  const std::vector<GroupScore> best = score_root(package.root, perfect);
  for (std::size_t i = 0; i < scores.size(); ++i) scores[i].max_score = best[i].score;
  return scores;
}

}  // namespace joink::judge
