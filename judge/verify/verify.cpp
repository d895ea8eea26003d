#include "judge/verify/verify.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/verify/data_checks.hpp"
#include "judge/verify/example_submissions.hpp"

namespace joink::judge {
namespace {

// It is never too slow, so it can run before the time limit is known.
bool sets_time_limit(const ExampleSubmission& example) {
  return std::ranges::any_of(example.expectations, [](const Expectation& rule) {
    return !rule.tests && rule.time_role() == TimeRole::Lower;
  });
}

Seconds derived_time_limit(Seconds slowest, const Timing& timing) {
  const double steps = std::ceil(slowest * timing.accepted_to_limit / timing.resolution);
  return std::max(steps, 1.0) * timing.resolution;
}

void judge_examples(const Host& host, const std::vector<ExampleSubmission>& examples,
                    const VerifyOptions& options, Findings& findings) {
  findings.results.resize(examples.size());
  const auto judge_those = [&](const auto& chosen) {
    std::vector<Submission> submissions;
    for (const ExampleSubmission& example : examples) {
      if (!chosen(example)) continue;
      submissions.push_back(example.submission);
      if (options.all_tests) submissions.back().stop = Stop::Never;
    }
    std::vector<SubmissionResult> results =
        grade(host, findings.package, submissions, findings.limits, options.on_progress);
    for (std::size_t i = 0, taken = 0; i < examples.size(); ++i) {
      if (chosen(examples[i])) findings.results[i] = std::move(results[taken++]);
    }
    findings.time_range =
        time_range_of(findings.package, examples, findings.results, findings.limits);
  };

  const Metadata& metadata = findings.package.metadata;
  if (metadata.has_time_limit || host.settings().time_limit) {
    judge_those([](const ExampleSubmission&) { return true; });
    return;
  }
  judge_those(sets_time_limit);
  if (const auto& slowest = findings.time_range.slowest_accepted; slowest && !slowest->at_least) {
    findings.limits.time = derived_time_limit(slowest->time, metadata.timing);
  }
  judge_those(std::not_fn(sets_time_limit));
}

// Times vary from run to run, so a narrow margin is a warning and not a surprise.
void warn_of_margins(Findings& findings) {
  const Timing& timing = findings.package.metadata.timing;
  const auto& [accepted, too_slow] = findings.time_range;
  if (accepted && accepted->time * timing.accepted_to_limit > findings.limits.time) {
    findings.warnings.push_back(fmt::format("{}: the time limit is less than {:g} times its time",
                                            escape(accepted->name), timing.accepted_to_limit));
  }
  if (too_slow && !too_slow->at_least &&
      too_slow->time < findings.limits.time * timing.limit_to_too_slow) {
    findings.warnings.push_back(fmt::format("{}: it takes less than {:g} times the time limit",
                                            escape(too_slow->name), timing.limit_to_too_slow));
  }
}

}  // namespace

Findings verify(const Host& host, Package package, const VerifyOptions& options) {
  Findings findings{.package = std::move(package), .sandboxed = host.sandbox().isolated()};
  findings.warnings = findings.package.warnings;
  findings.limits = host.settings().applied_to(findings.package.metadata.limits);
  findings.limits.overrun = findings.package.metadata.timing.limit_to_too_slow;

  const std::vector<ExampleSubmission> examples =
      find_examples(findings.package, findings.warnings);
  findings.checks = check_data(host, findings.package, findings.warnings, options.on_progress);
  judge_examples(host, examples, options, findings);

  Check check{.id = "submissions",
              .claim = "submissions earn what is expected",
              .subjects = examples.size() - findings.count(Verdict::Skipped)};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    for (std::string& complaint : unmet(findings.package, examples[i], findings.results[i])) {
      check.surprises.push_back({findings.results[i].name, std::move(complaint)});
    }
  }
  if (check.subjects > 0) findings.checks.push_back(std::move(check));
  if (findings.count(Verdict::Accepted) == 0) {
    findings.warnings.emplace_back("no submission is accepted");
  }
  warn_of_margins(findings);
  return findings;
}

}  // namespace joink::judge
