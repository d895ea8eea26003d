#include "judge/verify/time_range.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace joink::judge {
namespace {

// The time is not known if a test was stopped for printing too much.
std::optional<TimedSubmission> slowest_test(const Findings& findings, const Expectation& rule,
                                            const SubmissionResult& result) {
  TimedSubmission slowest{.name = result.name};
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    if (!rule.covers(findings.package.tests[i])) continue;
    const TestResult& test = result.tests[i];
    if (test.verdict == Verdict::OutputLimit) return std::nullopt;
    const Seconds time = test.cut_short ? findings.limits.stop_time() : test.usage.cpu;
    if (time > slowest.time) slowest = {result.name, time, test.cut_short};
  }
  return slowest;
}

void warn_of_margins(Findings& findings) {
  const Timing& timing = findings.package.metadata.timing;
  const auto& [accepted, too_slow] = findings.time_range;
  if (accepted && accepted->time * timing.accepted_to_limit > findings.limits.time) {
    warn(Location{accepted->name},
         fmt::format("it takes {:.3f} s, so the time limit should be at least {:g} times that",
                     accepted->time.count(), timing.accepted_to_limit),
         findings.warnings);
  }
  if (too_slow && !too_slow->at_least &&
      too_slow->time < findings.limits.time * timing.limit_to_too_slow) {
    warn(Location{too_slow->name},
         fmt::format("it takes only {:.3f} s, and should take at least {:g} times the time limit",
                     too_slow->time.count(), timing.limit_to_too_slow),
         findings.warnings);
  }
}

// A package's limits were most likely chosen with PyPy, which is often ten times as fast.
void suggest_pypy(Findings& findings) {
  const std::optional<TimedSubmission>& slowest = findings.time_range.slowest_accepted;
  if (!slowest || slowest->time < std::min(findings.limits.time, Seconds(1))) return;
  const auto result = std::ranges::find(findings.results, slowest->name, &SubmissionResult::name);
  if (result == findings.results.end() || result->language != "Python 3") return;
  const bool is_late = slowest->time > findings.limits.time;
  if (!is_late && !findings.has_derived_time_limit) return;
  warn(
      Location{slowest->name},
      fmt::format("it {} with CPython; Kattis, BAPCtools and DOMjudge use PyPy, and so does --pypy",
                  is_late ? "is too slow" : "sets the time limit"),
      findings.warnings);
}

void narrow_range(TimeRange& range, const TimeRange& bounds) {
  auto& [lower, upper] = range;
  const auto& [new_lower, new_upper] = bounds;
  if (new_lower && (!lower || new_lower->time > lower->time)) lower = new_lower;
  if (new_upper && (!upper || new_upper->time < upper->time)) upper = new_upper;
}

}  // namespace

TimeRange time_range_of(const Findings& findings, const ExampleSubmission& example,
                        const SubmissionResult& result) {
  TimeRange range;
  if (result.tests.empty() || result.has_judge_error()) return range;
  for (const Expectation& rule : example.expectations) {
    const auto slowest = slowest_test(findings, rule, result);
    if (rule.time_role() == TimeRole::Lower) narrow_range(range, {.slowest_accepted = slowest});
    if (rule.time_role() == TimeRole::Upper) narrow_range(range, {.fastest_too_slow = slowest});
  }
  return range;
}

void add_time_range(Findings& findings) {
  for (const Assessment& assessment : findings.assessments) {
    narrow_range(findings.time_range, assessment.time_range);
  }
  warn_of_margins(findings);
  suggest_pypy(findings);
}

}  // namespace joink::judge
