#include "judge/verify/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "judge/package/files/values.hpp"
#include "judge/package/model/excerpt.hpp"

namespace joink::judge {
namespace {

// A submission that takes longer than this is taken to be faulty, and does not set the limit.
constexpr Seconds longest_timed_run{30};

// Returns the patterns of the tests on which the example may not be too slow.
std::vector<Glob> timed_tests(const ExampleSubmission& example) {
  std::vector<Glob> patterns;
  for (const Expectation& rule : example.expectations) {
    if (rule.time_role() == TimeRole::Lower) patterns.push_back(rule.tests.value_or(Glob("*", {})));
  }
  return patterns;
}

bool is_timed_on_every_test(const ExampleSubmission& example) {
  return std::ranges::count(timed_tests(example), "*", &Glob::text) > 0;
}

bool was_too_slow(const SubmissionResult& result) {
  return std::ranges::count(result.tests, Verdict::TimeLimit, &TestResult::verdict) > 0;
}

// The user's options for their own submissions must not change what the examples measure.
Settings plain_settings(const Settings& user) {
  return {.jobs = user.jobs,
          .sandbox = user.sandbox,
          .cache = user.cache,
          .language_files = user.language_files,
          .pypy = user.pypy,
          .secrets = user.secrets};
}

Seconds time_limit_above(Seconds slowest, const Timing& timing) {
  const double steps = std::ceil(slowest * timing.accepted_to_limit / timing.resolution);
  return std::max(steps, 1.0) * timing.resolution;
}

void warn_if_unfit_to_time(const ExampleSubmission& example, const SubmissionResult& timed,
                           Warnings& warnings) {
  using enum Verdict;
  const auto permits = [&](const Expectation& rule) {
    return admits(rule.permitted, timed.verdict);
  };
  const bool has_crashed = timed.verdict == RunTimeError || timed.verdict == MemoryLimit;
  if (timed.verdict == Skipped || timed.verdict == CompileError) {
    warn(Location{timed.name},
         "it cannot be built here, so the derived time limit does not allow for it", warnings);
  } else if (timed.verdict == JudgeError ||
             (has_crashed && !std::ranges::all_of(example.expectations, permits))) {
    warn(Location{timed.name},
         "it gets " + verdict_names[timed.verdict] +
             " here, so the derived time limit may be too low",
         warnings);
  }
}

void warn_of_flat_limit(const Package& package, Warnings& warnings) {
  if (package.metadata.policies.is_tests_alone) return;
  warn(package.folder.place("problem.yaml"),
       fmt::format("it has no time_limit, and no submission gives one, so the limit is {:g} s",
                   package.metadata.limits.time.count()),
       warnings);
}

}  // namespace

RunLimits limits_for(const Host& host, const Package& package, const cli::OnProgress& on_progress,
                     Warnings* warnings) {
  RunLimits limits = package.metadata.limits;
  if (has_stated_time_limit(host, package) || package.tests.empty()) {
    return host.settings().applied_to(limits);
  }
  Warnings unwanted;
  Warnings& said = warnings != nullptr ? *warnings : unwanted;
  const std::vector<ExampleSubmission> examples = find_examples(package, said);
  if (std::ranges::all_of(examples,
                          [](const auto& example) { return timed_tests(example).empty(); })) {
    warn_of_flat_limit(package, said);
    return host.settings().applied_to(limits);
  }
  std::vector<SubmissionResult> results(examples.size());
  const std::optional<Seconds> time = derive_time_limit(
      Host(plain_settings(host.settings())), package, examples, results, on_progress, said);
  limits.time = time.value_or(limits.time);
  return host.settings().applied_to(limits);
}

bool has_stated_time_limit(const Host& host, const Package& package) {
  return package.metadata.has_time_limit || host.settings().time_limit;
}

std::optional<Seconds> derive_time_limit(const Host& host, const Package& package,
                                         const std::vector<ExampleSubmission>& examples,
                                         std::vector<SubmissionResult>& results,
                                         const cli::OnProgress& on_progress, Warnings& warnings) {
  RunLimits limits = host.settings().applied_to(package.metadata.limits);
  limits.time = longest_timed_run;
  limits.overrun = borderline_factor;  // A run that is stopped can then be reused.
  const auto runs_whole = [&](std::size_t i) { return is_timed_on_every_test(examples[i]); };
  grade_chosen(host, package, examples, runs_whole, limits, results, on_progress);

  std::optional<Seconds> slowest;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const std::vector<Glob> patterns = timed_tests(examples[i]);
    if (patterns.empty()) continue;
    const SubmissionResult timed = runs_whole(i)
                                       ? results[i]
                                       : grade(host, excerpt_of(package, patterns),
                                               {examples[i].submission}, limits, on_progress)
                                             .front();
    warn_if_unfit_to_time(examples[i], timed, warnings);
    if (timed.tests.empty() || was_too_slow(timed)) continue;
    slowest = std::max(slowest.value_or(Seconds(0)), timed.peak().cpu);
  }
  if (!slowest) {
    warn_of_flat_limit(package, warnings);
    return std::nullopt;
  }

  limits.time = time_limit_above(*slowest, package.metadata.timing);
  for (SubmissionResult& result : results) {
    const bool may_differ = (was_too_slow(result) && limits.time > longest_timed_run) ||
                            (!was_too_slow(result) && result.peak().wall > limits.wall_deadline());
    if (may_differ) result = unfinished_result(result.name);
  }
  return limits.time;
}

}  // namespace joink::judge
