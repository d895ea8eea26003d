#include "judge/verify/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "judge/package/excerpt.hpp"
#include "judge/program/hash.hpp"

namespace joink::judge {
namespace {

// A submission that takes longer than this is taken to be faulty, and does not set the limit.
constexpr Seconds longest_timed_run{30};

constexpr const char* cached_file = "time-limit";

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

// The key covers the settings and the files on which the submissions' times depend.
std::string time_limit_key(const Settings& settings, const Package& package,
                           const std::vector<ExampleSubmission>& examples) {
  std::string facts = fmt::format("time limit {} {} {} {}", settings.language, settings.sanitize,
                                  settings.memory_mib.value_or(0), settings.output_mib.value_or(0));
  for (const char* name : {"problem.yaml", expectations_file}) {
    facts += hash(package.folder.small_file(name).value_or(""));
  }
  for (const std::filesystem::path& file : settings.language_files) facts += hash(read_file(file));
  for (const ExampleSubmission& example : examples) {
    if (timed_tests(example).empty()) continue;
    facts += example.submission.name + hash(pack(example.submission.sources.files));
  }
  for (const auto& [language, files] : package.included) facts += language + hash(pack(files));
  for (const Test& test : package.tests) {
    cli::throw_if_interrupted();
    const std::filesystem::path input = package.file(test, ".in");
    facts += fmt::format("{} {} {}", test.name, fmt::join(test.arguments->submission, "\n"),
                         is_regular_file(input) ? hash(Data::of_file(input)) : "");
  }
  return hash(facts);
}

std::optional<Seconds> cached_time_limit(const Host& host, const std::string& key) {
  const std::optional<FileSet> entry = host.cache().find(key);
  if (!entry || !entry->contains(cached_file)) return std::nullopt;
  const std::optional<double> seconds = parse_decimal(entry->at(cached_file).bytes);
  return seconds ? std::optional(Seconds(*seconds)) : std::nullopt;
}

// The user's options for their own submissions must not change what the examples measure.
Settings plain_settings(const Settings& user) {
  return {.jobs = user.jobs,
          .sandbox = user.sandbox,
          .cache = user.cache,
          .language_files = user.language_files,
          .secrets = user.secrets};
}

Seconds time_limit_above(Seconds slowest, const Timing& timing) {
  const double steps = std::ceil(slowest * timing.accepted_to_limit / timing.resolution);
  return std::max(steps, 1.0) * timing.resolution;
}

}  // namespace

RunLimits limits_for(const Host& host, const Package& package, const cli::OnProgress& on_progress) {
  RunLimits limits = package.metadata.limits;
  if (has_stated_time_limit(host, package) || package.tests.empty()) {
    return host.settings().applied_to(limits);
  }
  Warnings left_to_verify;
  const std::vector<ExampleSubmission> examples = find_examples(package, left_to_verify);
  if (std::ranges::all_of(examples,
                          [](const auto& example) { return timed_tests(example).empty(); })) {
    return host.settings().applied_to(limits);
  }
  const Settings plain = plain_settings(host.settings());
  std::optional<Seconds> time = cached_time_limit(host, time_limit_key(plain, package, examples));
  if (!time) {
    std::vector<SubmissionResult> results(examples.size());
    time = derive_time_limit(Host(plain), package, examples, results, on_progress);
  }
  limits.time = time.value_or(limits.time);
  return host.settings().applied_to(limits);
}

bool has_stated_time_limit(const Host& host, const Package& package) {
  return package.metadata.has_time_limit || host.settings().time_limit;
}

std::optional<Seconds> derive_time_limit(const Host& host, const Package& package,
                                         const std::vector<ExampleSubmission>& examples,
                                         std::vector<SubmissionResult>& results,
                                         const cli::OnProgress& on_progress) {
  RunLimits limits = host.settings().applied_to(package.metadata.limits);
  limits.time = longest_timed_run;
  limits.overrun = 1;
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
    if (timed.tests.empty() || was_too_slow(timed)) continue;
    slowest = std::max(slowest.value_or(Seconds(0)), timed.peak().cpu);
  }
  if (!slowest) return std::nullopt;

  const Seconds limit = time_limit_above(*slowest, package.metadata.timing);
  for (SubmissionResult& result : results) {
    if (was_too_slow(result) && limit > longest_timed_run) result = unfinished_result(result.name);
  }
  if (host.sandbox().isolated()) {
    host.cache().store(time_limit_key(host.settings(), package, examples),
                       {{cached_file, {fmt::format("{}", limit.count())}}});
  }
  return limit;
}

}  // namespace joink::judge
