#include "judge/verify/example_submissions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

constexpr const char* expectations_file = "submissions/submissions.yaml";

ExampleSubmission make_example(const Package& package, const std::string& name,
                               const std::vector<Expectation>& all) {
  Sources sources = load(package.program("submissions/" + name));
  ExampleSubmission example{.expectations = expectations_for(all, name, sources.files)};
  Stop stop = Stop::AfterTimeout;
  for (const Expectation& rule : example.expectations) {
    if (!rule.language.empty()) sources.language = rule.language;
    if (!rule.entry.empty()) sources.entry = rule.entry;
    // What it requires may lie behind the first timeout.
    const bool wants_more = !admits(rule.required, Verdict::TimeLimit) || !rule.message.empty();
    const bool within_group =
        rule.tests && std::ranges::any_of(package.tests, [&](const Test& test) {
          return rule.covers(test) && !rule.tests->matches(test.group);
        });
    if (wants_more || within_group) stop = Stop::Never;
  }
  example.submission = {.name = name, .sources = std::move(sources), .stop = stop};
  return example;
}

std::string either(const Verdicts& verdicts) {
  std::vector<std::string> names;
  for (const Verdict verdict : verdicts) names.push_back(verdict_names[verdict]);
  return list_choices(names);
}

void check_tests(const Package& package, const Expectation& rule, const SubmissionResult& result,
                 std::vector<std::string>& complaints) {
  const std::string scope = rule.tests ? " in " + rule.tests->text() : "";
  bool permitted = true;
  bool covered = false;
  bool required = false;
  bool message = false;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    if (!rule.covers(package.tests[i])) continue;
    covered = true;
    if (test.verdict == Verdict::Skipped) continue;
    required = required || admits(rule.required, test.verdict);
    message = message || test.message.find(rule.message) != std::string::npos;
    if (admits(rule.permitted, test.verdict) || !std::exchange(permitted, false)) continue;
    complaints.push_back(fmt::format("expected only {}{}, but {} is {}{}{}", either(rule.permitted),
                                     scope, package.tests[i].name, verdict_names[test.verdict],
                                     test.message.empty() ? "" : ": ", test.message));
  }
  if (!covered) complaints.push_back("it has a rule for tests" + scope + ", and there are none");
  if (covered && !required && !rule.required.empty()) {
    complaints.push_back(
        fmt::format("expected {}{}, but no test gave that", either(rule.required), scope));
  }
  if (covered && !message && !rule.message.empty()) {
    complaints.push_back(
        fmt::format("expected {} in a judge message{}", quote(rule.message, 200), scope));
  }
}

void check_scores(const Expectation& rule, const SubmissionResult& result,
                  std::vector<std::string>& complaints) {
  if (!result.total) return;
  const GroupScore& total = *result.total;
  if (rule.partial_score && (!total.accepted || total.score == total.max_score)) {
    complaints.push_back("expected some of the points, but it scored " + score_text(total));
  }
  if (!rule.score) return;
  const auto [low, high] = *rule.score;
  for (const GroupScore& group : rule.tests ? result.groups : std::vector{total}) {
    if (rule.tests && !rule.tests->matches_exactly(group.name)) continue;
    if (group.score > low - 1e-6 && group.score < high + 1e-6) continue;
    complaints.push_back(fmt::format("expected a score of {:g}{}{}, but it scored {}", low,
                                     low == high ? "" : fmt::format(" to {:g}", high),
                                     rule.tests ? " in " + group.name : "", score_text(group)));
  }
}

TimedSubmission slowest_test(const Package& package, const Expectation& rule,
                             const SubmissionResult& result, Seconds stop_time) {
  TimedSubmission slowest{.name = result.name};
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    const Seconds time = test.cut_short ? stop_time : test.usage.cpu;
    if (rule.covers(package.tests[i]) && time > slowest.time) {
      slowest = {result.name, time, test.cut_short};
    }
  }
  return slowest;
}

}  // namespace

std::vector<ExampleSubmission> find_examples(const Package& package, Warnings& warnings) {
  const PackageFolder& folder = package.folder;
  const Yaml file = Yaml::parse(folder.small_file(expectations_file).value_or(""),
                                folder.place(expectations_file).file);
  const std::vector<Expectation> all = read_expectations(file, package.metadata.legacy, warnings);
  std::vector<ExampleSubmission> examples;
  for (const auto& [kind, is_folder] : folder.list("submissions")) {
    for (const auto& entry : folder.list("submissions/" + kind)) {
      const std::string name = fmt::format("{}/{}", kind, entry.first);
      if (name.ends_with(".h") || name.ends_with(".hpp") || name.ends_with("/__pycache__")) {
        continue;
      }
      if (examples.emplace_back(make_example(package, name, all)).expectations.empty()) {
        warnings.push_back(escape(name) +
                           ": neither its folder nor submissions.yaml expects anything");
      }
    }
  }
  for (const Yaml& entry : file.entries()) {
    const Glob pattern(entry.key(), entry.where());
    const auto matches = [&](const ExampleSubmission& example) {
      return pattern.matches(example.submission.name);
    };
    if (std::ranges::none_of(examples, matches)) {
      warn(entry, "no submission matches " + quote(entry.key(), 200), warnings);
    }
  }
  return examples;
}

std::vector<std::string> unmet(const Package& package, const ExampleSubmission& example,
                               const SubmissionResult& result) {
  if (result.verdict == Verdict::Skipped) return {};
  if (result.verdict == Verdict::CompileError) {
    const auto wants_it = [](const Expectation& rule) {
      return rule.required.contains(Verdict::CompileError);
    };
    if (std::ranges::any_of(example.expectations, wants_it)) return {};
    return {"it does not compile"};
  }
  const auto fault = std::ranges::find(result.tests, Verdict::JudgeError, &TestResult::verdict);
  if (result.tests.empty() || fault != result.tests.end()) {
    return {"it could not be judged: " + (result.tests.empty() ? result.message : fault->message)};
  }
  std::vector<std::string> complaints;
  for (const Expectation& rule : example.expectations) {
    check_tests(package, rule, result, complaints);
    check_scores(rule, result, complaints);
  }
  return complaints;
}

TimeRange time_range_of(const Package& package, const std::vector<ExampleSubmission>& examples,
                        const std::vector<SubmissionResult>& results, const RunLimits& limits) {
  TimeRange range;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (results[i].tests.empty()) continue;
    for (const Expectation& rule : examples[i].expectations) {
      const TimedSubmission slowest = slowest_test(package, rule, results[i], limits.stop_time());
      auto& [lower, upper] = range;
      if (rule.time_role() == TimeRole::Lower && (!lower || slowest.time > lower->time)) {
        lower = slowest;
      }
      if (rule.time_role() == TimeRole::Upper && (!upper || slowest.time < upper->time)) {
        upper = slowest;
      }
    }
  }
  return range;
}

}  // namespace joink::judge
