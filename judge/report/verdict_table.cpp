#include "judge/report/verdict_table.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/report/phrases.hpp"

namespace joink::judge {
namespace {

// These two are in the order of the verdicts.
constexpr std::string_view mark_of = ".WTMORCJ-";
constexpr std::array colour_of = {"32", "1;31", "1;35", "1;33", "1;33", "1;33", "1;36", "1;7", "2"};

constexpr std::string_view name_heading = "submission";
// The verdict, the time and the memory take this much, with their margins.
constexpr std::size_t figures_width = 25;
constexpr std::size_t fewest_marks = 10;

// The end of a path says more than its start.
std::string fit(std::string text, std::size_t width) {
  if (text.size() <= width) return text;
  std::size_t start = text.size() - (width - 3);
  while (start < text.size() && is_continuation(text[start])) ++start;
  return "..." + text.substr(start);
}

// A failure hides a success, and a success hides a skipped test.
Verdict merge(Verdict first, Verdict second) {
  return is_failure(first) || second == Verdict::Skipped ? first : second;
}

}  // namespace

std::string paint(std::string_view text, Verdict verdict, const cli::Terminal& terminal) {
  if (!terminal.colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", colour_of.at(static_cast<std::size_t>(verdict)), text);
}

VerdictTable::VerdictTable(const Findings& findings, const cli::Terminal& terminal)
    : tests_(findings.package.tests), terminal_(terminal), name_width_(name_heading.size()) {
  for (const SubmissionResult& result : findings.results) {
    name_width_ = std::max(name_width_, escape(result.name).size());
    if (result.total) score_width_ = std::max(score_width_, score_text(*result.total).size() + 1);
  }
  if (score_width_ > 0) score_width_ = std::max<std::size_t>(score_width_, 6);
  std::size_t wanted = tests_.size();
  for (std::size_t i = 1; i < tests_.size(); ++i) {
    wanted += tests_[i].group != tests_[i - 1].group ? 1 : 0;
  }

  // Names and marks share the room; names give way first, down to two fifths of it.
  const std::size_t fixed = figures_width + score_width_;
  const std::size_t room = std::max(terminal.width, fixed + 3 * fewest_marks) - fixed;
  name_width_ = std::min(name_width_, std::max(room * 2 / 5, room - std::min(room, wanted)));
  const std::size_t marks = room - name_width_;
  spaced_ = wanted <= marks;
  tests_per_mark_ = (tests_.size() + marks - 1) / marks;
}

std::string VerdictTable::heading() const {
  const std::string text =
      fmt::format("{:<{}}      {:>{}} {:>7} {:>8}  tests", name_heading, name_width_,
                  score_width_ > 0 ? "score" : "", score_width_, "CPU s", "MiB");
  return paint(text, Verdict::Skipped, terminal_) + "\n";
}

std::string VerdictTable::row(const SubmissionResult& result) const {
  const std::string text = fmt::format(
      "{:<{}}  {} {:>{}}", fit(escape(result.name), name_width_), name_width_,
      paint(fmt::format("{:<3}", verdict_names[result.verdict]), result.verdict, terminal_),
      result.total ? score_text(*result.total) : "", score_width_);
  if (result.tests.empty()) return std::string(trim(text)) + "\n";
  const Usage peak = result.peak();
  return text +
         fmt::format(" {:7.3f} {:8.1f}  {}\n", peak.cpu.count(), peak.memory_mib(), marks(result));
}

std::string VerdictTable::marks(const SubmissionResult& result) const {
  std::string text;
  for (std::size_t first = 0; first < tests_.size(); first += tests_per_mark_) {
    Verdict verdict = Verdict::Skipped;
    for (std::size_t i = first; i < std::min(first + tests_per_mark_, tests_.size()); ++i) {
      verdict = merge(verdict, result.tests[i].verdict);
    }
    if (spaced_ && first > 0 && tests_[first].group != tests_[first - 1].group) text += ' ';
    text += paint(mark_of.substr(static_cast<std::size_t>(verdict), 1), verdict, terminal_);
  }
  return text;
}

std::string VerdictTable::legend() const {
  std::string text = "A dot is a passed test, a dash one not run, and a letter starts a verdict.";
  if (tests_per_mark_ > 1) text += fmt::format("\nEach mark stands for {} tests.", tests_per_mark_);
  return paint(text, Verdict::Skipped, terminal_) + "\n";
}

}  // namespace joink::judge
