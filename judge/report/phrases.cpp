#include "judge/report/phrases.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace joink::judge {
namespace {

std::string time_range_text(const TimeRange& range, const Timing& timing) {
  const auto& [accepted, too_slow] = range;
  if (accepted->at_least) {
    return fmt::format("The time limit is too low for {}, which was stopped at {}.", accepted->name,
                       time_text(accepted->time));
  }
  std::string times = fmt::format("{} takes {}", accepted->name, time_text(accepted->time));
  const std::optional<Seconds> proposal = range.proposed_limit(timing);
  if (!proposal) {
    return fmt::format("No time limit {}: {}, and {}, which should be too slow, takes only {}.",
                       too_slow->time <= accepted->time ? "fits" : "keeps the margins", times,
                       too_slow->name, time_text(too_slow->time));
  }
  if (too_slow) {
    times +=
        fmt::format(", and {} {} {}", too_slow->name,
                    too_slow->at_least ? "was stopped at" : "takes", time_text(too_slow->time));
  }
  const bool is_shown = !too_slow || *proposal * timing.limit_to_too_slow <= too_slow->time;
  return fmt::format("A time limit of {:g} s {} the margins: {}.", proposal->count(),
                     is_shown ? "keeps" : "may keep", times);
}

std::string reuse_text(const Findings& findings) {
  std::int64_t reused = 0;
  std::int64_t all = 0;
  for (const SubmissionResult& result : findings.results) {
    reused += std::ranges::count(result.tests, true, &TestResult::reused);
    all += std::ssize(result.tests) -
           std::ranges::count(result.tests, Verdict::Skipped, &TestResult::verdict);
  }
  if (reused == 0) return "";
  return fmt::format("{} of {} {} reused from earlier runs; --no-cache runs all afresh.", reused,
                     count_of(all, "result"), reused == 1 ? "was" : "were");
}

}  // namespace

std::vector<std::string> notices_of(const Findings& findings) {
  std::vector<std::string> notices;
  if (!findings.sandboxed) notices.emplace_back(unsandboxed_notice);
  if (findings.partial) notices.emplace_back(partial_notice);
  if (findings.narrowed) notices.emplace_back(narrowed_notice);
  return notices;
}

std::string groups_text(const SubmissionResult& result) {
  std::vector<std::string> parts;
  for (const GroupScore& group : result.groups) {
    if (group.name.starts_with("secret/")) parts.push_back(group.name + " " + score_text(group));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string time_text(Seconds time) { return fmt::format("{:.3f} s", time.count()); }

std::string memory_text(const Usage& usage) {
  return fmt::format("{:.1f} MiB", usage.memory_mib());
}

std::string usage_text(const TestResult& test) {
  return time_text(test.usage.cpu) + ", " + memory_text(test.usage) +
         (test.reused ? ", reused" : "");
}

std::string limits_text(const Findings& findings) {
  const RunLimits& limits = findings.limits;
  return fmt::format(
      "{:g} s of CPU (stopped at {:g} s, or {:g} s on the clock), {} MiB of memory, {} MiB of "
      "output{}",
      limits.time.count(), limits.stop_time().count(), limits.wall_deadline().count(),
      limits.memory_mib, limits.output_mib,
      findings.has_derived_time_limit
          ? "\nThe package states no time limit, so this one is derived from its submissions."
          : "");
}

bool is_stopped_only_by_samples(const Findings& findings, const SubmissionResult& result) {
  bool fails_sample = false;
  bool passes_secret = false;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const Verdict verdict = result.tests[i].verdict;
    if (findings.package.tests[i].name.starts_with("sample/")) {
      fails_sample |= is_failure(verdict) && verdict != Verdict::JudgeError;
    } else if (verdict == Verdict::Accepted) {
      passes_secret = true;
    } else {
      return false;
    }
  }
  return fails_sample && passes_secret && findings.is_verification() &&
         !findings.package.is_excerpt;
}

std::vector<std::string> remarks_of(const Findings& findings) {
  std::vector<std::string> remarks;
  // What fits some of the tests or submissions need not fit them all.
  if (findings.time_range.slowest_accepted && !findings.narrowed) {
    remarks.push_back(time_range_text(findings.time_range, findings.package.metadata.timing));
  }
  for (const SubmissionResult& result : findings.results) {
    if (!is_stopped_only_by_samples(findings, result)) continue;
    remarks.push_back("Only a sample stops " + result.name + ": it passes every secret test.");
  }
  if (!findings.missing.empty()) {
    remarks.push_back("The package has no " + list_choices(findings.missing) + ".");
  }
  if (std::string reuse = reuse_text(findings); !reuse.empty()) remarks.push_back(std::move(reuse));
  return remarks;
}

std::string verdict_counts_text(const Findings& findings) {
  std::vector<std::string> counts;
  for (const Verdict verdict : verdict_names.values()) {
    const std::size_t count = findings.count(verdict);
    if (count > 0) counts.push_back(fmt::format("{} {}", count, verdict_names[verdict]));
  }
  return fmt::format("{}", fmt::join(counts, ", "));
}

std::string summary_text(const Findings& findings) {
  std::string text = count_of(std::ssize(findings.results), "submission");
  if (!findings.results.empty()) text += ": " + verdict_counts_text(findings);
  if (!findings.is_verification()) return text + ".";
  if (const auto gap = findings.gap()) return text + ". Not verified: " + *gap + ".";
  const auto surprises = std::ssize(findings.surprises());
  if (findings.partial) return text + ". " + count_of(surprises, "surprise") + " so far.";
  return text + ". " + (surprises == 0 ? "No surprises" : count_of(surprises, "surprise")) + ".";
}

std::string last_words(const TestResult& test) {
  if (test.verdict != Verdict::RunTimeError) return "";
  const std::vector<std::string> lines = split_lines(trim(test.err));
  // Java and Node put the stack after the cause, and Rust a note.
  const auto names_cause = [](const std::string& line) {
    return line.find("Error") != std::string::npos || line.find("Exception") != std::string::npos;
  };
  auto line = std::find_if(lines.rbegin(), lines.rend(), names_cause);
  if (line == lines.rend()) {
    line = std::find_if(lines.rbegin(), lines.rend(),
                        [](const std::string& text) { return !text.starts_with("note:"); });
  }
  return line == lines.rend() ? "" : std::string(trim(*line).substr(0, 200));
}

std::vector<ListedTest> listed_tests(const Package& package, const SubmissionResult& result) {
  std::vector<ListedTest> tests;
  tests.reserve(result.static_tests.size() + result.tests.size());
  for (const auto& [group, test] : result.static_tests) {
    tests.push_back({static_test_name(group), "", test});
  }
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    tests.push_back({package.tests[i].name, package.tests[i].description, result.tests[i], i});
  }
  return tests;
}

std::vector<ListedTest> failed_tests(const Findings& findings, const SubmissionResult& result) {
  std::multimap<std::uintmax_t, ListedTest> by_size;
  for (const ListedTest& test : listed_tests(findings.package, result)) {
    if (!is_failure(test.result.verdict)) continue;
    by_size.emplace(test.index ? findings.size_of_failure(result, *test.index) : 0, test);
  }
  std::vector<ListedTest> tests;
  tests.reserve(by_size.size());
  for (const auto& [size, test] : by_size) tests.push_back(test);
  return tests;
}

}  // namespace joink::judge
