#include "judge/grading/scoring/score.hpp"

#include <algorithm>

#include "judge/grading/scoring/award.hpp"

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

}  // namespace joink::judge
