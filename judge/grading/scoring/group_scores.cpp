#include "judge/grading/scoring/group_scores.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

namespace joink::judge {
namespace {

// Shares such as 100/3 must add up to the whole again. A small score keeps six digits too.
double rounded(double score) {
  const double zeros =
      score == 0 ? 0 : std::clamp(-std::ceil(std::log10(std::abs(score))), 0.0, 8.0);
  const double scale = std::pow(10, 6 + zeros);
  return std::round(score * scale) / scale;
}

class Scorer {
 public:
  Scorer(const Package& package, const SubmissionResult& result, Aggregator& aggregator)
      : package_(package), result_(result), aggregator_(aggregator) {}

  std::vector<GroupScore> scores() && {
    score(package_.root, true);
    return std::move(scores_);
  }

  std::vector<std::size_t> discounted() && {
    score(package_.root, true);
    return std::move(discounted_);
  }

 private:
  // `counts` is false for a group that comes after the failure at which its parent stopped, and
  // `is_blocked` is true within one whose `require_pass` has failed.
  Earned score(const Group& group, bool counts, bool is_blocked = false) {
    const Scoring& scoring = group.scoring;
    const std::size_t place = scores_.size();
    scores_.emplace_back();
    is_blocked =
        is_blocked || std::ranges::any_of(scoring.require_pass, [&](const std::string& name) {
          return rejected_.contains(name);
        });
    counts = counts && !is_blocked;
    std::vector<Earned> members;
    if (counts && scoring.static_validation) members.push_back(of_static_test(group));
    for_each_member(group, [&](std::size_t test, const Group* member) {
      const Earned part =
          member != nullptr ? score(*member, counts, is_blocked) : of_test(test, scoring);
      const bool is_left_out =
          is_blocked || (!counts && package_.metadata.policies.skips_tests_after_failure);
      if (is_left_out && member == nullptr) discounted_.push_back(test);
      if (!counts || is_ignored(group, member)) return;
      members.push_back(part);
      counts = part.verdict == Verdict::Accepted || !scoring.stop_on_reject;
    });
    const Earned earned = aggregator_.combine(scoring, members);
    if (earned.verdict != Verdict::Accepted || has_partial_test(group)) {
      rejected_.insert(group.name);
    }
    scores_[place] = {group.name, earned.verdict, rounded(earned.score), scoring.max_score};
    return earned;
  }

  bool has_partial_test(const Group& group) const {
    for (std::size_t test = group.first; test < std::min(group.end, result_.tests.size()); ++test) {
      if (is_partial(package_.tests[test], result_.tests[test])) return true;
    }
    return false;
  }

  Earned of_test(std::size_t index, const Scoring& scoring) {
    if (index >= result_.tests.size()) return {};
    const TestResult& test = result_.tests[index];
    if (test.verdict == Verdict::Accepted) return {test.verdict, test.score};
    rejected_.insert(package_.tests[index].name);
    return {test.verdict, scoring.reject_score};
  }

  Earned of_static_test(const Group& group) const {
    const auto found = result_.static_tests.find(group.name);
    if (found == result_.static_tests.end()) return {};
    const TestResult& test = found->second;
    return {test.verdict, test.verdict == Verdict::Accepted ? test.score : 0};
  }

  const Package& package_;
  const SubmissionResult& result_;
  Aggregator& aggregator_;
  std::vector<GroupScore> scores_;
  std::set<std::string> rejected_;
  std::vector<std::size_t> discounted_;
};

// There is none where a program of the package's decides how high a score can go.
std::optional<SubmissionResult> perfect_result(const Package& package,
                                               const SubmissionResult& actual) {
  if (package.grader || package.metadata.lowest_score_wins) return std::nullopt;
  SubmissionResult perfect;
  for (const TestScoring& test : scoring_of_tests(package)) {
    const std::size_t index = perfect.tests.size();
    const bool was_rescored = index < actual.tests.size() &&
                              actual.tests[index].verdict == Verdict::Accepted &&
                              actual.tests[index].score != test.points;
    if (test.kind == ScoreSource::Validator) return std::nullopt;
    if (test.kind == ScoreSource::Optional && was_rescored) return std::nullopt;
    perfect.tests.push_back({.verdict = Verdict::Accepted, .score = test.points});
  }
  for (const Group* group : package.root.flattened()) {
    if (const auto& test = group->scoring.static_validation) {
      perfect.static_tests[group->name] = {.verdict = Verdict::Accepted, .score = test->points};
    }
  }
  return perfect;
}

// The scores are in the order of Group::flattened, so the root's comes first.
std::vector<GroupScore> score_groups(const Package& package, const SubmissionResult& result,
                                     Aggregator& aggregator) {
  std::vector<GroupScore> scores = Scorer(package, result, aggregator).scores();
  const auto perfect = package.metadata.scored ? perfect_result(package, result) : std::nullopt;
  if (!perfect) return scores;
  const std::vector<GroupScore> best = Scorer(package, *perfect, aggregator).scores();
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i].max_score = std::min(best[i].score, best[i].max_score.value_or(best[i].score));
  }
  return scores;
}

// Returns a sentence about the innermost of these scores that the package rules out, if any is.
std::optional<std::string> score_out_of_range(const Package& package,
                                              const std::vector<GroupScore>& scores) {
  const std::vector<const Group*> groups = package.root.flattened();
  for (std::size_t i = groups.size(); i-- > 0;) {
    const Scoring& scoring = groups[i]->scoring;
    const auto& [name, verdict, score, max_score] = scores[i];
    const double top = scoring.max_score.value_or(scoring.range_top);
    const double slack = 1e-6 + 1e-10 * std::abs(score);  // A long sum of large shares drifts.
    const bool too_low = verdict == Verdict::Accepted && score < scoring.range_bottom - slack;
    if (verdict == Verdict::Skipped || (!too_low && score <= top + slack)) continue;
    return fmt::format("it scores {:.10g} in data/{}, where the package allows at {} {:.10g}",
                       score, name, too_low ? "least" : "most",
                       too_low ? scoring.range_bottom : top);
  }
  return std::nullopt;
}

// Of a submission that fails everywhere, later pictures would only swell the report. Small ones get
// more room, since a report shows the smallest failure first.
void drop_excess_pictures(std::vector<TestResult>& tests) {
  constexpr std::size_t max_pictures_bytes = 2 * mebibyte;
  constexpr std::size_t small_picture_bytes = 16 * 1024;
  std::size_t bytes = 0;
  for (TestResult& test : tests) {
    if (!test.picture) continue;
    const std::size_t size = test.picture->bytes.size();
    const bool fits =
        bytes + size <= max_pictures_bytes + (size < small_picture_bytes ? max_pictures_bytes : 0);
    bytes += fits ? size : 0;
    if (!fits) test.picture.reset();
  }
}

bool any_test_is(const SubmissionResult& result, Verdict verdict) {
  return std::ranges::find(result.tests, verdict, &TestResult::verdict) != result.tests.end();
}

// By the format, a test that does not count is not even run, so it cannot spoil the result.
void excuse_discounted_errors(const Package& package, Aggregator& aggregator,
                              SubmissionResult& result) try {
  if (!any_test_is(result, Verdict::JudgeError)) return;
  for (const std::size_t index : Scorer(package, result, aggregator).discounted()) {
    TestResult& test = result.tests[index];
    if (test.verdict != Verdict::JudgeError) continue;
    test = {.message = "this test does not count, and could not be judged: " + test.message};
  }
} catch (const Error&) {
  return;  // The grader has failed too, and the errors stand.
}

void record_scores(const Package& package, std::vector<GroupScore> scores,
                   SubmissionResult& result) {
  if (const auto complaint = score_out_of_range(package, scores)) {
    result.message = *complaint;
    result.out_of_range = true;
    if (package.metadata.policies.score_out_of_range_is_fault) throw Error(*complaint);
  }
  result.total = scores.front();
  result.groups.assign(scores.begin() + 1, scores.end());
}

}  // namespace

void add_up(const Package& package, Stop stop, Aggregator& aggregator, SubmissionResult& result) {
  drop_needless(result.tests, scoring_of_tests(package), stop);
  drop_excess_pictures(result.tests);
  if (stop != Stop::Never && !package.is_excerpt) {
    excuse_discounted_errors(package, aggregator, result);
  }
  if (const auto failure = result.first_failure()) result.verdict = result.tests[*failure].verdict;
  const bool judged = result.verdict != Verdict::Skipped && result.verdict != Verdict::JudgeError;
  if (!judged || package.is_excerpt) return;
  try {
    std::vector<GroupScore> scores = score_groups(package, result, aggregator);
    const Verdict overall = scores.front().verdict;
    const bool was_cut_short = stop == Stop::AtFirstFailure && result.first_failure();
    if (!result.tests.empty() && !was_cut_short && overall != Verdict::Skipped) {
      result.verdict = overall;
    }
    if (package.metadata.scored && !result.has_judge_error()) {
      record_scores(package, std::move(scores), result);
    }
  } catch (const Error& fault) {
    result.verdict = Verdict::JudgeError;
    result.message = fault.what();
  }
}

}  // namespace joink::judge
