#include "judge/report/contest_table.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/report/phrases.hpp"

namespace joink::judge {
namespace {

constexpr Names<Standing, 4> standing_words{{"ok", "unfinished", "with surprises", "broken"}};

std::string result_cell(const ContestProblem& problem) {
  const Standing standing = problem.standing();
  if (standing != Standing::Surprising) return standing_words[standing];
  return count_of(std::ssize(problem.findings->surprises()), "surprise");
}

// The margin is the time as a share of the limit.
std::string margin_cell(const std::optional<TimedSubmission>& timed, Seconds limit) {
  if (!timed) return "-";
  return fmt::format("{}{} ({:.0f}%)", timed->at_least ? "over " : "", time_text(timed->time),
                     100 * (timed->time / limit));
}

std::string or_dash(const std::string& text) { return text.empty() ? "-" : text; }

}  // namespace

ContestRow contest_row(const ContestProblem& problem) {
  if (!problem.findings) return {problem.path, result_cell(problem)};
  const Findings& findings = *problem.findings;
  const Seconds limit = findings.limits.time;
  return {
      problem.path,
      result_cell(problem),
      std::to_string(findings.package.tests.size()),
      or_dash(verdict_counts_text(findings)),
      fmt::format("{:g} s{}", limit.count(), findings.has_derived_time_limit ? ", derived" : ""),
      margin_cell(findings.time_range.slowest_accepted, limit),
      margin_cell(findings.time_range.fastest_too_slow, limit),
      or_dash(fmt::format("{}", fmt::join(findings.missing, ", ")))};
}

std::string summary_text(const Contest& contest) {
  std::vector<std::string> counts;
  for (const Standing standing : standing_words.values()) {
    const auto count = std::ranges::count(contest.problems, standing, &ContestProblem::standing);
    if (count > 0) counts.push_back(fmt::format("{} {}", count, standing_words[standing]));
  }
  return fmt::format("{}: {}.", count_of(std::ssize(contest.problems), "problem"),
                     fmt::join(counts, ", "));
}

std::vector<std::string> notices_of(const Contest& contest) {
  std::vector<std::string> notices;
  const auto add = [&](const std::string& notice) {
    if (std::ranges::count(notices, notice) == 0) notices.push_back(notice);
  };
  for (const ContestProblem& problem : contest.problems) {
    if (problem.findings) std::ranges::for_each(notices_of(*problem.findings), add);
    if (problem.is_partial()) add(partial_notice);
  }
  return notices;
}

Verdict colour_for(Standing standing) {
  if (standing == Standing::Sound) return Verdict::Accepted;
  return standing == Standing::Unfinished ? Verdict::Skipped : Verdict::WrongAnswer;
}

}  // namespace joink::judge
