// The report for people: a table on a terminal, and plain lines anywhere else.
#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/report.hpp"
#include "judge/report/verdict_table.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t brief_lines = 12;
constexpr std::size_t all_lines = 10'000;
constexpr std::size_t named_tests = 3;

std::string plain_row(const SubmissionResult& result) {
  std::string text = escape(result.name) + ": " + verdict_names[result.verdict];
  if (result.total) text += ", " + score_text(*result.total) + " points";
  if (!result.tests.empty()) {
    text += ", " + time_text(result.peak().cpu) + ", " + memory_text(result.peak());
  }
  return text + "\n";
}

class Writer {
 public:
  Writer(const Findings& findings, const TextStyle& style) : findings_(findings), style_(style) {}

  std::string heading() const {
    std::string text =
        fmt::format("{}: {}\nLimits: {}\n", escape(findings_.package.metadata.name),
                    count_of(std::ssize(findings_.package.tests), "test"), limits_text(findings_));
    for (const std::string& notice : notices_of(findings_)) {
      text += tint(notice, Verdict::JudgeError) + "\n";
    }
    return text + "\n";
  }

  std::string submissions() const {
    if (findings_.results.empty()) return "";
    const bool table = style_.terminal.interactive;
    const VerdictTable grid(findings_, style_.terminal);
    std::string text = table ? grid.heading() : "";
    for (const SubmissionResult& result : findings_.results) {
      text += (table ? grid.row(result) : plain_row(result)) + details(result);
    }
    return text + (table ? grid.legend() : "") + "\n";
  }

  std::string checks() const {
    std::string text;
    for (const Check& check : findings_.checks) {
      const bool holds = check.surprises.empty();
      text +=
          fmt::format("{} {} ({})\n",
                      holds ? tint("ok  ", Verdict::Accepted) : tint("FAIL", Verdict::WrongAnswer),
                      check.claim, check.subjects);
      for (const auto& [subject, message] : check.surprises) {
        text += "  " + escape(subject) + ": " + headed_block(message, most_lines());
      }
    }
    for (const std::string& remark : remarks_of(findings_)) text += escape(remark) + "\n";
    return text;
  }

 private:
  std::string tint(std::string_view text, Verdict verdict) const {
    return paint(text, verdict, style_.terminal);
  }

  std::size_t most_lines() const { return style_.every_test ? all_lines : brief_lines; }

  // The margin keeps a program's text from passing for the judge's.
  std::string block(std::string_view bytes, std::size_t most) const {
    const std::vector<std::string> lines = split_lines(escape_lines(bytes));
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most); ++i) {
      text += "    | " + lines[i] + "\n";
    }
    if (lines.size() <= most) return text;
    return text +
           fmt::format("    ({} shows {})\n", style_.verbose_option,
                       count_of(static_cast<std::int64_t>(lines.size() - most), "more line"));
  }

  // The message's first line goes on the current one.
  std::string headed_block(std::string_view message, std::size_t most) const {
    const std::size_t end = std::min(message.find('\n'), message.size());
    return escape(message.substr(0, end)) + "\n" +
           block(message.substr(std::min(end + 1, message.size())), most);
  }

  std::string every_test(const SubmissionResult& result) const {
    std::string text;
    for (const ListedTest& test : listed_tests(findings_.package, result)) {
      if (test.result.verdict != Verdict::Skipped) text += test_lines(test.name, test.result);
    }
    return text;
  }

  // By default these are the smallest failure, the smallest with the submission's verdict, and any
  // fault of ours.
  std::string failures(const SubmissionResult& result) const {
    std::string text;
    bool has_shown_verdict = false;
    for (const ListedTest& test : failed_tests(findings_, result)) {
      const Verdict verdict = test.result.verdict;
      const bool decides = verdict == result.verdict && !std::exchange(has_shown_verdict, true);
      if (text.empty() || decides || verdict == Verdict::JudgeError || style_.show_output) {
        text += test_lines(test.name, test.result);
      }
    }
    return text;
  }

  std::string details(const SubmissionResult& result) const {
    if (result.verdict == Verdict::CompileError) return block(result.message, most_lines());
    std::string text =
        result.message.empty() ? "" : "  " + headed_block(result.message, most_lines());
    if (findings_.is_verification() && !style_.every_test && !style_.show_output) {
      return text + stopped_by(result);
    }
    text += style_.every_test ? every_test(result) : failures(result);
    const std::string groups = groups_text(result);
    const bool partial = result.total && !result.is_flawless() && result.total->score > 0;
    if (!groups.empty() && (style_.every_test || partial)) {
      text += "  points: " + escape(groups) + "\n";
    }
    return result.hint.empty() ? text : text + "  hint: " + escape(result.hint) + "\n";
  }

  std::string test_lines(const std::string& name, const TestResult& result) const {
    std::string text =
        fmt::format("  {} {}", tint(verdict_names[result.verdict], result.verdict), escape(name));
    if (style_.every_test) text += " (" + usage_text(result) + ")";
    // A checker's long message is usually a drawing, of which a part is no use.
    const bool whole = std::cmp_less_equal(std::ranges::count(result.message, '\n'), most_lines());
    const std::size_t lines = whole || result.verdict != Verdict::WrongAnswer ? most_lines() : 0;
    text += (result.message.empty() ? "" : ": ") + headed_block(result.message, lines);
    if (!style_.show_output || !is_failure(result.verdict)) {
      return text + block(last_words(result), 1);
    }
    if (!result.dialogue.empty()) {
      text += "    dialogue (it read the lines after '<', and wrote those after '>'):\n" +
              block(result.dialogue, all_lines);
    } else {
      text +=
          result.out.empty() ? "    no output\n" : "    output:\n" + block(result.out, all_lines);
    }
    return result.err.empty() ? text
                              : text + "    standard error:\n" + block(result.err, all_lines);
  }

  std::string stopped_by(const SubmissionResult& result) const {
    std::vector<std::string> names;
    for (const ListedTest& test : failed_tests(findings_, result)) {
      names.push_back(escape(test.name));
    }
    if (names.empty()) return "";
    const std::size_t more = names.size() - std::min(names.size(), named_tests);
    names.resize(names.size() - more);
    const std::string rest = more == 0 ? "" : fmt::format(" and {} more", more);
    return tint(fmt::format("  stopped by {}{}", fmt::join(names, ", "), rest), Verdict::Skipped) +
           "\n";
  }

  const Findings& findings_;
  const TextStyle& style_;
};

}  // namespace

std::string text_report(const Findings& findings, const TextStyle& style) {
  const Writer writer(findings, style);
  return writer.heading() + writer.submissions() + writer.checks() + summary_text(findings) + "\n";
}

}  // namespace joink::judge
