#include "judge/report/phrases.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace joink::judge {
namespace {

std::string timed_text(const TimedSubmission& timed) {
  return fmt::format("{}{} ({})", timed.at_least ? "at least " : "", time_text(timed.time),
                     timed.name);
}

}  // namespace

std::vector<std::string> notices_of(const Findings& findings) {
  std::vector<std::string> notices;
  if (!findings.sandboxed) notices.emplace_back(unsandboxed_notice);
  if (findings.partial) notices.emplace_back(partial_notice);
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

std::string limits_text(const Findings& findings) {
  const RunLimits& limits = findings.limits;
  return fmt::format(
      "{:g} s of CPU (stopped at {:g} s, or {:g} s wall), {} MiB, {} MiB of output{}",
      limits.time.count(), limits.stop_time().count(), limits.wall_deadline().count(),
      limits.memory_mib, limits.output_mib,
      findings.has_derived_time_limit
          ? "\nThe package states no time limit, so it follows from its submissions."
          : "");
}

std::string time_range_text(const TimeRange& range) {
  const auto& [accepted, too_slow] = range;
  if (!accepted) return "";
  if (accepted->at_least) {
    return fmt::format("The time limit is too low for {}, which was stopped at {}.", accepted->name,
                       time_text(accepted->time));
  }
  const bool overlaps = too_slow && too_slow->time <= accepted->time;
  // A submission that was stopped that early may have needed any time at all.
  if (!too_slow || (overlaps && too_slow->at_least)) {
    return "Time limits that fit: any above " + timed_text(*accepted);
  }
  if (overlaps) {
    return fmt::format("No time limit fits: it must be above {}, and below {}",
                       timed_text(*accepted), timed_text(*too_slow));
  }
  return fmt::format("Time limits that fit: from {} to {}", timed_text(*accepted),
                     timed_text(*too_slow));
}

std::string summary_text(const Findings& findings) {
  std::vector<std::string> counts;
  for (const Verdict verdict : verdict_names.values()) {
    const std::size_t count = findings.count(verdict);
    if (count > 0) counts.push_back(fmt::format("{} {}", count, verdict_names[verdict]));
  }
  std::string text = count_of(std::ssize(findings.results), "submission");
  if (!counts.empty()) text += fmt::format(": {}", fmt::join(counts, ", "));
  if (!findings.is_verification()) return text + ".";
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
    tests.push_back({package.tests[i].name, package.tests[i].description, result.tests[i]});
  }
  return tests;
}

}  // namespace joink::judge
