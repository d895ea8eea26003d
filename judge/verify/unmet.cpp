#include "judge/verify/unmet.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

// Scores are rounded to six decimals, and a long sum of large shares drifts by more.
bool is_at_most(double score, double other) {
  return score <= other + 1e-6 + 1e-10 * std::min(std::abs(score), std::abs(other));
}

using Complaints = std::vector<std::string>;

// This is a test or a static test, with what the submission earned on it.
struct Outcome {
  std::string name;
  std::string path;  // Patterns match this. A static test has only that of its group.
  const TestResult* result = nullptr;
  bool is_reached = true;  // A judge that stops where the package says would run it.
  std::uintmax_t size = 0;
  bool is_partial = false;
};

std::string either(const Verdicts& verdicts) {
  std::vector<std::string> names;
  for (const Verdict verdict : verdicts) names.push_back(verdict_names[verdict]);
  return list_choices(names);
}

std::vector<Outcome> outcomes_of(const Findings& findings, const SubmissionResult& result) {
  const Package& package = findings.package;
  std::vector<Outcome> outcomes;
  outcomes.reserve(result.static_tests.size() + result.tests.size());
  for (const auto& [group, test] : result.static_tests) {
    outcomes.push_back({static_test_name(group), group, &test});
  }
  const std::vector<TestScoring> scoring = scoring_of_tests(package);
  const Stop stop =
      package.metadata.policies.skips_tests_after_failure ? Stop::InGroup : Stop::Never;
  for (std::size_t i = 0, reached = 0; i < result.tests.size(); ++i) {
    outcomes.push_back({package.tests[i].name, package.tests[i].name, &result.tests[i],
                        i == reached, findings.size_of_failure(result, i),
                        is_partial(package.tests[i], result.tests[i])});
    if (i == reached) reached = test_after(scoring, i, result.tests[i].verdict, stop);
  }
  return outcomes;
}

std::string scope_of(const Expectation& rule) {
  return rule.tests ? " in " + rule.tests->text() : "";
}

void check_permitted(const Expectation& rule, const std::vector<Outcome>& outcomes,
                     const std::string& submission, Complaints& complaints, Warnings& warnings) {
  const Outcome* forbidden = nullptr;
  for (const Outcome& outcome : outcomes) {
    const Verdict verdict = outcome.result->verdict;
    if (verdict == Verdict::Skipped || admits(rule.permitted, verdict)) continue;
    if (forbidden == nullptr || (outcome.is_reached && !forbidden->is_reached)) {
      forbidden = &outcome;
    }
  }
  if (forbidden == nullptr) return;
  // The complaint names the smallest test on which the submission fails in this way.
  const bool is_reached = forbidden->is_reached;
  for (const Outcome& outcome : outcomes) {
    const bool is_alike = outcome.result->verdict == forbidden->result->verdict;
    if (is_alike && outcome.size < forbidden->size) forbidden = &outcome;
  }
  const TestResult& test = *forbidden->result;
  const std::string complaint =
      fmt::format("expected only {}{}, but {} is {}", either(rule.permitted), scope_of(rule),
                  forbidden->name, verdict_names[test.verdict]);
  if (is_reached) {
    complaints.push_back(complaint + (test.message.empty() ? "" : ": ") + test.message);
  } else {
    warn(Location{submission}, complaint + "; the package stops judging before that test",
         warnings);
  }
}

void check_required(const Expectation& rule, const std::vector<Outcome>& outcomes,
                    Complaints& complaints) {
  bool has_verdict = rule.required.empty();
  bool has_message = rule.message.empty();
  bool is_any_cut = false;
  for (const Outcome& outcome : outcomes) {
    const TestResult& test = *outcome.result;
    has_verdict |= admits(rule.required, outcome.is_partial ? Verdict::WrongAnswer : test.verdict);
    has_message |= test.judge_message.find(rule.message) != std::string::npos;
    is_any_cut |= test.judge_message.size() == TestResult::max_message;
  }
  if (!has_verdict) {
    complaints.push_back(
        fmt::format("expected {}{}, but no test gave that", either(rule.required), scope_of(rule)));
  }
  if (!has_message) {
    complaints.push_back(fmt::format(
        "expected {} in a judge message{}{}", quote(rule.message, 200), scope_of(rule),
        is_any_cut ? "; only the first " + size_text(TestResult::max_message) + " of each is read"
                   : ""));
  }
}

void check_partial_score(const Package& package, const SubmissionResult& result,
                         Complaints& complaints) {
  const GroupScore& total = *result.total;
  const Metadata& metadata = package.metadata;
  const bool has_points = total.verdict == Verdict::Accepted ||
                          (metadata.policies.rejected_total_has_points && total.score > 0);
  const bool is_best = metadata.lowest_score_wins
                           ? is_at_most(total.score, package.root.scoring.range_bottom)
                           : total.max_score && is_at_most(*total.max_score, total.score);
  if (!has_points) {
    complaints.push_back("expected AC with some of the points, but it is " +
                         verdict_names[total.verdict]);
  } else if (is_best) {
    complaints.push_back("expected some of the points, but it scored " + score_text(total));
  }
}

void check_score(const Expectation& rule, const SubmissionResult& result, Complaints& complaints) {
  const auto [low, high] = *rule.score;
  bool has_group = false;
  for (const GroupScore& group : rule.tests ? result.groups : std::vector{*result.total}) {
    if (rule.tests && !rule.tests->matches_exactly(group.name)) continue;
    has_group = true;
    if (is_at_most(low, group.score) && is_at_most(group.score, high)) continue;
    complaints.push_back(fmt::format("expected a score of {:g}{}{}, but it scored {}", low,
                                     low == high ? "" : fmt::format(" to {:g}", high),
                                     rule.tests ? " in " + group.name : "", score_text(group)));
  }
  if (!has_group) {
    complaints.push_back("it has a score" + scope_of(rule) + ", which is not a group");
  }
}

std::string cause_of_judge_error(const SubmissionResult& result,
                                 const std::vector<Outcome>& outcomes) {
  for (const Outcome& outcome : outcomes) {
    if (outcome.result->verdict == Verdict::JudgeError) return outcome.result->message;
  }
  return result.message;
}

bool may_fail_to_compile(const Expectation& rule) {
  return rule.required.contains(Verdict::CompileError) ||
         rule.permitted.contains(Verdict::CompileError);
}

}  // namespace

std::vector<std::string> unmet(const Findings& findings, const ExampleSubmission& example,
                               const SubmissionResult& result, Warnings& warnings) {
  if (result.verdict == Verdict::Skipped) return {};
  if (result.verdict == Verdict::CompileError) {
    if (std::ranges::any_of(example.expectations, may_fail_to_compile)) return {};
    // Sources that break a rule of the package never get as far as having a language.
    return {result.language.empty() ? result.message : "it does not compile"};
  }
  const std::vector<Outcome> all = outcomes_of(findings, result);
  if (result.has_judge_error()) {
    return {"it could not be judged: " + cause_of_judge_error(result, all)};
  }
  Complaints complaints;
  if (result.out_of_range) complaints.push_back(result.message);
  for (const Expectation& rule : example.expectations) {
    std::vector<Outcome> covered;
    std::ranges::copy_if(all, std::back_inserter(covered), [&](const Outcome& outcome) {
      return !rule.tests || rule.tests->matches(outcome.path);
    });
    if (covered.empty()) {
      complaints.push_back("it has a rule for tests" + scope_of(rule) + ", and there are none");
      continue;
    }
    check_permitted(rule, covered, result.name, complaints, warnings);
    check_required(rule, covered, complaints);
    if (result.total && rule.partial_score) {
      check_partial_score(findings.package, result, complaints);
    }
    if (result.total && rule.score) check_score(rule, result, complaints);
  }
  return complaints;
}

}  // namespace joink::judge
