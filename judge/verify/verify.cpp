#include "judge/verify/verify.hpp"

#include <algorithm>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "judge/package/model/excerpt.hpp"
#include "judge/verify/data_checks.hpp"
#include "judge/verify/missing_parts.hpp"
#include "judge/verify/summing_up.hpp"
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

// A part of a package runs under the time limit that the whole package gives.
void judge_examples(const Host& host, const Package& whole,
                    const std::vector<ExampleSubmission>& examples,
                    const cli::OnProgress& on_progress, Findings& findings) {
  const Package& package = findings.package;
  if (host.settings().sanitize || findings.narrowed) {
    const Seconds stated =
        std::exchange(findings.limits.time, limits_for(host, whole, on_progress).time);
    findings.has_derived_time_limit = findings.limits.time != stated;
  } else if (!has_stated_time_limit(host, package)) {
    const auto derived = derive_time_limit(host, package, examples, findings.results, on_progress,
                                           findings.warnings);
    findings.limits.time = derived.value_or(findings.limits.time);
    findings.has_derived_time_limit = derived.has_value();
  }
  const auto is_left = [&](std::size_t i) { return findings.results[i].unfinished; };
  grade_chosen(host, package, examples, is_left, findings.limits, findings.results, on_progress);
}

// A sanitizer slows the submissions down, so their times then say nothing about the limit.
void assess_examples(const Host& host, const std::vector<ExampleSubmission>& examples,
                     Findings& findings) {
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const SubmissionResult& result = findings.results[i];
    Assessment& assessment = findings.assessments.emplace_back();
    assessment.complaints = unmet(findings, examples[i], result, assessment.warnings);
    if (host.settings().sanitize) continue;
    assessment.time_range = time_range_of(findings, examples[i], result);
  }
}

// A derived time limit rests on times that are measured on one machine, and must be the same for
// all examples, so the first shard then takes them all. Returns false for the other shards.
bool deal_examples(const Host& host, const Package& whole, const Shard& shard,
                   std::vector<ExampleSubmission>& examples) {
  if (has_stated_time_limit(host, whole)) {
    shard.keep_share(examples);
    return true;
  }
  if (shard.index > 0) examples.clear();
  return shard.index == 0;
}

Findings empty_findings(const Host& host, const Package& whole, const Selection& selection) {
  Findings findings{.package = selection.tests.empty() ? whole : excerpt_of(whole, selection.tests),
                    .limits = host.settings().applied_to(whole.metadata.limits),
                    .sandboxed = host.sandbox().isolated(),
                    .warnings = whole.warnings,
                    .narrowed = selection.is_narrow()};
  findings.limits.overrun = whole.metadata.timing.limit_to_too_slow;
  findings.input_sizes = input_sizes_of(findings.package);
  return findings;
}

}  // namespace

Findings verify(const Host& host, Package package, const VerifyOptions& options) {
  const Package whole = std::move(package);
  Findings findings = empty_findings(host, whole, options.selection);
  std::vector<ExampleSubmission> examples = find_examples(whole, findings.warnings);
  findings.missing = missing_parts(whole, examples);
  keep_selected(options.selection, whole, examples);
  const Shard shard = options.shard.value_or(Shard());
  const bool judges_examples = deal_examples(host, whole, shard, examples);
  if (host.settings().sanitize) excuse_limits(examples);
  for (ExampleSubmission& example : examples) {
    if (options.all_tests) example.submission.stop = Stop::Never;
    findings.results.push_back(unfinished_result(example.submission.name));
  }
  try {
    if (shard.checks_data()) {
      check_data(host, whole, options.selection, options.on_progress, findings, options.audit);
    }
    if (judges_examples) judge_examples(host, whole, examples, options.on_progress, findings);
  } catch (const cli::Interrupted&) {
    if (!options.keep_partial) throw;
    findings.partial = true;
  }
  assess_examples(host, examples, findings);
  read_failed_inputs(findings);
  if (!options.shard) sum_up(findings);
  return findings;
}

}  // namespace joink::judge
