#include "judge/verify/verify.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/verify/data_checks.hpp"
#include "judge/verify/examples.hpp"

namespace joink::judge {
namespace {

// It is never too slow, so it can run before the time limit is known.
bool sets_time_limit(const Example& example) {
  return std::ranges::any_of(example.expectations, [](const Expectation& rule) {
    return !rule.tests && rule.time_role() == TimeRole::Lower;
  });
}

Seconds derived_time_limit(Seconds slowest, const Timing& timing) {
  const double steps = std::ceil(slowest * timing.accepted_to_limit / timing.resolution);
  return std::max(steps, 1.0) * timing.resolution;
}

void judge_examples(const Host& host, const std::vector<Example>& examples,
                    const VerifyOptions& options, Report& report) {
  report.results.resize(examples.size());
  const auto judge_those = [&](const auto& chosen) {
    std::vector<Submission> submissions;
    for (const Example& example : examples) {
      if (!chosen(example)) continue;
      submissions.push_back(example.submission);
      if (options.all_tests) submissions.back().stop = Stop::Never;
    }
    std::vector<Result> results =
        grade(host, report.package, submissions, report.limits, options.on_progress);
    for (std::size_t i = 0, taken = 0; i < examples.size(); ++i) {
      if (chosen(examples[i])) report.results[i] = std::move(results[taken++]);
    }
    report.time_range = time_range_of(report.package, examples, report.results, report.limits);
  };

  const Metadata& metadata = report.package.metadata;
  if (metadata.has_time_limit || host.settings().time_limit) {
    judge_those([](const Example&) { return true; });
    return;
  }
  judge_those(sets_time_limit);
  if (const auto& slowest = report.time_range.slowest_accepted; slowest && !slowest->at_least) {
    report.limits.time = derived_time_limit(slowest->time, metadata.timing);
  }
  judge_those(std::not_fn(sets_time_limit));
}

// Times vary from run to run, so a narrow margin is a warning and not a surprise.
void warn_of_margins(Report& report) {
  const Timing& timing = report.package.metadata.timing;
  const auto& [accepted, too_slow] = report.time_range;
  if (accepted && accepted->time * timing.accepted_to_limit > report.limits.time) {
    report.warnings.push_back(fmt::format("{}: the time limit is less than {:g} times its time",
                                          escape(accepted->name), timing.accepted_to_limit));
  }
  if (too_slow && !too_slow->at_least &&
      too_slow->time < report.limits.time * timing.limit_to_too_slow) {
    report.warnings.push_back(fmt::format("{}: it takes less than {:g} times the time limit",
                                          escape(too_slow->name), timing.limit_to_too_slow));
  }
}

}  // namespace

Report verify(const Host& host, Package package, const VerifyOptions& options) {
  Report report{.package = std::move(package), .sandboxed = host.sandbox().isolated()};
  report.warnings = report.package.warnings;
  report.limits = host.settings().applied_to(report.package.metadata.limits);
  report.limits.overrun = report.package.metadata.timing.limit_to_too_slow;

  const std::vector<Example> examples = find_examples(report.package, report.warnings);
  report.checks = check_data(host, report.package, report.warnings, options.on_progress);
  judge_examples(host, examples, options, report);

  Check check{.id = "submissions",
              .claim = "submissions earn what is expected",
              .subjects = examples.size() - report.count(Verdict::Skipped)};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    for (std::string& complaint : unmet(report.package, examples[i], report.results[i])) {
      check.surprises.push_back({report.results[i].name, std::move(complaint)});
    }
  }
  if (check.subjects > 0) report.checks.push_back(std::move(check));
  if (report.count(Verdict::Accepted) == 0) {
    report.warnings.emplace_back("no submission is accepted");
  }
  warn_of_margins(report);
  return report;
}

}  // namespace joink::judge
