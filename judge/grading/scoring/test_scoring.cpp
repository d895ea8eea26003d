#include "judge/grading/scoring/test_scoring.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace joink::judge {
namespace {

// Says whether a group that stops at this member's failure is then sure to be rejected.
bool failure_rejects(const Group& group, std::size_t member) {
  const Scoring& scoring = group.scoring;
  if (scoring.custom_grader || scoring.verdict_mode == VerdictMode::AlwaysAccept) return false;
  return !scoring.accept_if_any || member == group.first;
}

// `after_rejection` is the first test that still counts if this whole group is rejected.
void add_tests(const Package& package, const Group& group, std::size_t after_rejection,
               std::vector<TestScoring>& tests) {
  const Scoring& scoring = group.scoring;
  for_each_member(group, [&](std::size_t test, const Group* member) {
    std::size_t next = failure_rejects(group, test) ? after_rejection : group.end;
    if (!scoring.stop_on_reject || is_ignored(group, member)) {
      next = member ? member->end : test + 1;
    }
    if (member != nullptr) {
      add_tests(package, *member, next, tests);
      return;
    }
    TestScoring& added =
        tests.emplace_back(TestScoring{.group_end = group.end, .after_failure = next});
    if (!package.metadata.scored) return;
    added.kind = scoring.source;
    added.points = package.tests[test].points.value_or(scoring.accept_score);
    added.may_be_negative = package.metadata.policies.scores_may_be_negative;
  });
}

double score_within(double score, double least, double most) {
  if (score >= least && score <= most * rounding_slack) return std::min(score, most);
  throw Error(fmt::format("the validator gave the score {:g}; expected one from {:g} to {:g}",
                          score, least, most));
}

double score_of(const Ruling& ruling, const TestScoring& scoring) {
  if (!allows_partial_score(scoring)) return scoring.points;
  if (!ruling.points) return scoring.points * ruling.share.value_or(1);
  if (scoring.kind == ScoreSource::UpTo) return score_within(*ruling.points, 0, scoring.points);
  if (scoring.kind == ScoreSource::Share) {
    const double whole = ruling.protocol == Protocol::Testlib ? 100 : 1;
    return scoring.points * score_within(*ruling.points, 0, whole) / whole;
  }
  return score_within(*ruling.points, scoring.may_be_negative ? -largest_score : 0, largest_score);
}

void check_score_files(const Ruling& ruling, const Metadata& metadata, const TestScoring& scoring) {
  if (scoring.kind == ScoreSource::Fixed) return;
  if (!ruling.accepts()) {
    if (!ruling.gives_score() || metadata.policies.rejection_may_have_score) return;
    throw Error("the validator gave a score to an output that it rejected");
  }
  if (ruling.gives_score() && scoring.kind == ScoreSource::Forbidden) {
    throw Error("the validator gave a score in a pass-fail group");
  }
  if (!ruling.score_fault.empty()) throw Error(ruling.score_fault);
  if (ruling.points && ruling.share) {
    throw Error("the validator wrote both score.txt and score_multiplier.txt");
  }
  if (!ruling.points && scoring.kind == ScoreSource::Validator) {
    throw Error("the validator wrote no score.txt");
  }
  if (ruling.points && scoring.kind == ScoreSource::UpTo) {
    score_within(*ruling.points, 0, scoring.points);
  }
}

// Testlib and CMS give a score in the place of a verdict, so the verdict must follow from it.
bool earns_too_little(const Ruling& ruling, const TestScoring& scoring) {
  const double share = ruling.share.value_or(1);
  return allows_partial_score(scoring) ? ruling.points.value_or(share) == 0 : share < 1;
}

}  // namespace

std::vector<TestScoring> scoring_of_tests(const Package& package) {
  std::vector<TestScoring> tests;
  add_tests(package, package.root, package.root.end, tests);
  return tests;
}

std::size_t test_after(const std::vector<TestScoring>& scoring, std::size_t test, Verdict verdict,
                       Stop stop) {
  if (!is_failure(verdict)) return test + 1;
  if (stop == Stop::AtFirstFailure) return scoring.size();
  if (stop == Stop::InGroup) return scoring[test].after_failure;
  if (stop == Stop::AfterTimeout && verdict == Verdict::TimeLimit) {
    return std::min(scoring[test].after_failure, scoring[test].group_end);
  }
  return test + 1;
}

void drop_needless(std::vector<TestResult>& tests, const std::vector<TestScoring>& scoring,
                   Stop stop) {
  std::size_t needed = 0;
  for (std::size_t test = 0; test < tests.size(); ++test) {
    if (test < needed) tests[test] = {};
    if (test == needed) needed = test_after(scoring, test, tests[test].verdict, stop);
  }
}

bool is_partial(const Test& test, const TestResult& result) {
  return result.verdict == Verdict::Accepted &&
         result.score * rounding_slack < test.points.value_or(0);
}

bool is_ignored(const Group& parent, const Group* member) {
  return parent.scoring.ignore_sample && member != nullptr && member->name == "sample";
}

bool allows_partial_score(const TestScoring& scoring) {
  if (scoring.kind == ScoreSource::Fixed || scoring.kind == ScoreSource::Forbidden) return false;
  return scoring.kind == ScoreSource::Validator || scoring.kind == ScoreSource::Optional ||
         scoring.points > 0;
}

TestResult result_of(Ruling ruling, const Metadata& metadata, const TestScoring& scoring) {
  if (ruling.protocol == Protocol::Icpc) {
    check_score_files(ruling, metadata, scoring);
  } else if (earns_too_little(ruling, scoring)) {
    ruling.result.verdict = Verdict::WrongAnswer;
  }
  if (ruling.accepts()) ruling.result.score = score_of(ruling, scoring);
  return std::move(ruling.result);
}

}  // namespace joink::judge
