#include "judge/verify/verify.hpp"

#include <algorithm>

#include "common/cli/interrupt.hpp"
#include "judge/verify/data_checks.hpp"
#include "judge/verify/time_limit.hpp"
#include "judge/verify/time_range.hpp"
#include "judge/verify/unmet.hpp"

namespace joink::judge {
namespace {

// A sanitizer widens the limits, so a submission that is meant to pass one of them may not.
void excuse_limits(std::vector<ExampleSubmission>& examples) {
  for (ExampleSubmission& example : examples) {
    for (Expectation& rule : example.expectations) {
      if (rule.required.contains(Verdict::TimeLimit) ||
          rule.required.contains(Verdict::MemoryLimit)) {
        rule.required.clear();
      }
    }
  }
}

void judge_examples(const Host& host, const std::vector<ExampleSubmission>& examples,
                    const cli::OnProgress& on_progress, Findings& findings) {
  const Package& package = findings.package;
  if (host.settings().sanitize) {
    findings.limits.time = limits_for(host, package, on_progress).time;
  } else if (!has_stated_time_limit(host, package)) {
    const auto derived = derive_time_limit(host, package, examples, findings.results, on_progress);
    findings.limits.time = derived.value_or(findings.limits.time);
    findings.has_derived_time_limit = derived.has_value();
  }
  const auto is_left = [&](std::size_t i) { return findings.results[i].unfinished; };
  grade_chosen(host, package, examples, is_left, findings.limits, findings.results, on_progress);
}

void check_examples(const std::vector<ExampleSubmission>& examples, Findings& findings) {
  Check check{.id = "submissions",
              .claim = "submissions earn what is expected",
              .subjects = examples.size() - findings.count(Verdict::Skipped)};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const SubmissionResult& result = findings.results[i];
    for (std::string& complaint : unmet(findings.package, examples[i], result, findings.warnings)) {
      check.surprises.push_back({result.name, std::move(complaint)});
    }
  }
  if (check.subjects > 0) findings.checks.push_back(std::move(check));
}

}  // namespace

Findings verify(const Host& host, Package package, const VerifyOptions& options) {
  Findings findings{.package = std::move(package), .sandboxed = host.sandbox().isolated()};
  findings.warnings = findings.package.warnings;
  findings.limits = host.settings().applied_to(findings.package.metadata.limits);
  findings.limits.overrun = findings.package.metadata.timing.limit_to_too_slow;

  std::vector<ExampleSubmission> examples = find_examples(findings.package, findings.warnings);
  if (host.settings().sanitize) excuse_limits(examples);
  for (ExampleSubmission& example : examples) {
    if (options.all_tests) example.submission.stop = Stop::Never;
    findings.results.push_back(unfinished_result(example.submission.name));
  }
  try {
    check_data(host, options.on_progress, findings);
    judge_examples(host, examples, options.on_progress, findings);
  } catch (const cli::Interrupted&) {
    if (!options.keep_partial) throw;
    findings.partial = true;
  }

  check_examples(examples, findings);
  if (findings.partial) return findings;
  if (findings.count(Verdict::Accepted) == 0) {
    findings.warnings.emplace_back("no submission is accepted");
  }
  if (!host.settings().sanitize) add_time_range(examples, findings);
  return findings;
}

}  // namespace joink::judge
