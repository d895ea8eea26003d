// The gradebook for spreadsheets, as RFC 4180 has it. Excel reads a file as UTF-8 only if it starts
// with a byte-order mark.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/report/gradebook_report.hpp"
#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

bool starts_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](const char* sign) { return text.starts_with(sign); });
}

// An apostrophe keeps a cell from being a formula. Where the comma is the decimal sign, Excel
// starts a cell at each semicolon, even between quotation marks.
std::string text_cell(std::string_view bytes) {
  const std::string text = escape(bytes);
  std::string cell;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((i == 0 || text[i - 1] == ';') && starts_formula(std::string_view(text).substr(i))) {
      cell += '\'';
    }
    cell.append(text[i] == '"' ? 2 : 1, text[i]);
  }
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string number_cell(std::optional<double> number) {
  return number ? fmt::format("{:.10g}", *number) : "";
}

std::vector<std::string> scored_groups(const Gradebook& book) {
  const auto scored =
      std::ranges::find_if(book.findings.results,
                           [](const SubmissionResult& result) { return result.total.has_value(); });
  if (scored == book.findings.results.end()) return {};
  std::vector<std::string> names;
  for (const GroupScore& group : scored->groups) {
    if (group.name.starts_with("secret/")) names.push_back(group.name);
  }
  return names;
}

std::string csv_row(const Gradebook& book, std::size_t index,
                    const std::vector<std::string>& groups) {
  const GradebookRow& row = book.rows[index];
  const SubmissionResult& result = book.findings.results[index];
  const std::optional<GroupScore> score = book.score(index);
  std::vector<std::string> cells = {text_cell(row.student),
                                    text_cell(row.id),
                                    text_cell(row.email),
                                    book.verdict(index),
                                    score ? number_cell(score->score) : "",
                                    score ? number_cell(score->max_score) : "",
                                    tests_passed(result),
                                    row.late ? "late" : "",
                                    text_cell(row.file),
                                    text_cell(result.language),
                                    text_cell(row.identical_to),
                                    text_cell(book.note(index)),
                                    text_cell(row.page)};
  for (const std::string& name : groups) {
    const auto group = std::ranges::find(result.groups, name, &GroupScore::name);
    cells.push_back(group == result.groups.end() ? "" : number_cell(group->score));
  }
  return fmt::format("{}\r\n", fmt::join(cells, ","));
}

}  // namespace

std::string gradebook_csv(const Gradebook& book) {
  const std::vector<std::string> groups = scored_groups(book);
  std::string csv =
      "\uFEFFstudent,id,email,verdict,score,max_score,tests_passed,late,file,language,identical_to,"
      "note,feedback";
  for (const std::string& group : groups) csv += "," + text_cell(group);
  csv += "\r\n";
  for (std::size_t i = 0; i < book.rows.size(); ++i) csv += csv_row(book, i, groups);
  return csv;
}

}  // namespace joink::judge
