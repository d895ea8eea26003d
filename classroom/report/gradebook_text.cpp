// The gradebook for the terminal: a line for each student, with any note below it.
#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/report/gradebook_report.hpp"
#include "common/text/escape.hpp"
#include "judge/report/phrases.hpp"
#include "judge/report/verdict_table.hpp"

namespace joink::judge {
namespace {

std::string student_lines(const Gradebook& book, std::size_t index, const cli::Terminal& terminal) {
  const GradebookRow& row = book.rows[index];
  const SubmissionResult& result = book.findings.results[index];
  std::string text =
      escape(result.name) + ": " + paint(book.verdict(index), result.verdict, terminal);
  if (result.total) text += ", " + score_text(*result.total) + " points";
  if (!result.tests.empty()) text += ", " + tests_passed(result) + " tests";
  if (!row.file.empty()) text += ", " + escape(row.file);
  text += row.late ? ", late\n" : "\n";
  if (!row.identical_to.empty()) text += "  identical to: " + escape(row.identical_to) + "\n";
  const std::string note = book.note(index);
  return note.empty() ? text : text + "  " + escape(note) + "\n";
}

}  // namespace

std::string gradebook_summary(const Gradebook& book) {
  std::map<std::pair<Verdict, bool>, std::vector<std::size_t>> rows_by_verdict;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    rows_by_verdict[{book.findings.results[i].verdict, book.rows[i].delivery == Delivery::Missing}]
        .push_back(i);
  }
  std::vector<std::string> counts;
  counts.reserve(rows_by_verdict.size());
  for (const auto& [verdict, rows] : rows_by_verdict) {
    counts.push_back(fmt::format("{} {}", rows.size(), book.verdict(rows.front())));
  }
  const auto copies = std::ranges::count_if(
      book.rows, [](const GradebookRow& row) { return !row.identical_to.empty(); });
  const auto near_misses = std::ranges::count(book.rows, true, &GradebookRow::is_near_miss);
  std::string text =
      fmt::format("{}: {}.", count_of(std::ssize(book.rows), "student"), fmt::join(counts, ", "));
  if (copies > 0) text += fmt::format(" {} have a program that is identical to another's.", copies);
  if (near_misses == 0) return text;
  return text + fmt::format(
                    " {} only by a prompt, a blank or an exit status; --lenient accepts such near "
                    "misses.",
                    count_of(near_misses, "program") + (near_misses == 1 ? " fails" : " fail"));
}

std::string gradebook_text(const Gradebook& book, const cli::Terminal& terminal) {
  const Findings& findings = book.findings;
  std::string text =
      fmt::format("{}: {}\nLimits: {}\n", escape(findings.package.metadata.name),
                  count_of(std::ssize(findings.package.tests), "test"), limits_text(findings));
  for (const std::string& notice : notices_of(findings)) text += notice + "\n";
  text += "\n";
  for (std::size_t i = 0; i < book.rows.size(); ++i) text += student_lines(book, i, terminal);
  return text + "\n" + gradebook_summary(book) + "\n";
}

}  // namespace joink::judge
