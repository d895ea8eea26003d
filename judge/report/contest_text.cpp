// The text report on a contest: that of each problem in turn, and then the table of them all.
#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/report/contest_table.hpp"
#include "judge/report/report.hpp"
#include "judge/report/verdict_table.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t result_column = 1;

std::string problem_text(const ContestProblem& problem, const TextStyle& style) {
  if (!problem.findings && problem.fault.empty()) return "";
  std::string text = "== " + escape(problem.path) + "\n";
  if (problem.findings) return text + text_report(*problem.findings, style) + "\n";
  text += "It cannot be verified:\n";
  for (const std::string& line : split_lines(escape_lines(problem.fault))) {
    text += "    | " + line + "\n";
  }
  return text + "\n";
}

// The row of a problem that could not be verified ends with the first line of the reason.
std::string table_text(const Contest& contest, const cli::Terminal& terminal) {
  std::vector<ContestRow> rows(1);
  std::ranges::copy(contest_headings, rows.front().begin());
  for (const ContestProblem& problem : contest.problems) {
    rows.push_back(contest_row(problem));
    for (std::string& cell : rows.back()) cell = escape(cell);
  }
  for (std::size_t column = 0; column < contest_headings.size(); ++column) {
    std::size_t width = 0;
    for (const ContestRow& row : rows) width = std::max(width, row[column].size());
    for (ContestRow& row : rows) row[column] = fmt::format("{:<{}}  ", row[column], width);
  }
  for (std::size_t i = 0; i < contest.problems.size(); ++i) {
    const ContestProblem& problem = contest.problems[i];
    std::string& result = rows[i + 1][result_column];
    result = paint(result, colour_for(problem.standing()), terminal) +
             escape(problem.fault.substr(0, problem.fault.find('\n')));
  }
  std::string text;
  for (const ContestRow& row : rows) {
    for (const std::string& cell : row) text += cell;
    text.replace(text.find_last_not_of(' ') + 1, std::string::npos, "\n");
  }
  return text;
}

}  // namespace

std::string text_report(const Contest& contest, const TextStyle& style) {
  std::string text;
  for (const ContestProblem& problem : contest.problems) text += problem_text(problem, style);
  for (const std::string& notice : notices_of(contest)) {
    text += paint(notice, Verdict::JudgeError, style.terminal) + "\n";
  }
  return text + table_text(contest, style.terminal) + summary_text(contest) + "\n";
}

}  // namespace joink::judge
