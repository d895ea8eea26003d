#include "classroom/students/course_export.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr const char* digits = "0123456789";

// This is the word before the number, or nothing if the cell has another form.
std::string participant_word(const std::string& cell) {
  constexpr std::size_t shortest_word = 6;
  const std::size_t number = cell.find_first_of(digits);
  const bool fits = number != std::string::npos && number >= shortest_word && cell[number] != '0' &&
                    cell.find_first_not_of(digits, number) == std::string::npos;
  return fits ? cell.substr(0, number) : "";
}

// The maximum is the same number in every row. It follows the grades, and text follows it.
bool holds_maximum(const std::vector<const SheetRow*>& rows, std::size_t column) {
  return std::ranges::all_of(rows, [&](const SheetRow* row) {
    return parse_points(row->at(column)) && row->at(column) == rows.front()->at(column) &&
           (row->at(column - 1).empty() || parse_points(row->at(column - 1))) &&
           !parse_points(row->at(column + 1));
  });
}

std::vector<const SheetRow*> participants_in(const Sheet& worksheet) {
  std::vector<const SheetRow*> rows;
  for (const SheetRow& row : worksheet.rows) {
    if (!participant_word(row.at(0)).empty()) rows.push_back(&row);
  }
  return rows;
}

const SheetRow* points_possible_in(const Sheet& gradebook) {
  const auto row = std::ranges::find(gradebook.rows, "Points Possible",
                                     [](const SheetRow& next) { return next.at(0); });
  return row == gradebook.rows.end() ? nullptr : &*row;
}

GradeColumn column_out_of(const Sheet& sheet, std::size_t index, const std::string& most) {
  const double points = parse_points(most).value_or(0);
  if (points <= 0) {
    throw InputError({sheet.file}, quote(sheet.headings.at(index), 200) +
                                       " is worth no points; give the assignment some, and export "
                                       "the roster again");
  }
  const std::size_t sign = most.find_last_of(".,");
  return {index, points, sign == std::string::npos ? '.' : most[sign]};
}

// An assignment's heading is its title, and its id in brackets.
GradeColumn canvas_column(const Sheet& sheet, const std::optional<std::string>& assignment) {
  const SheetRow* const points = points_possible_in(sheet);
  const std::string wanted = to_lower(tidy_name(assignment.value_or("")));
  std::vector<std::string> titles;
  std::vector<std::size_t> fitting;
  for (std::size_t i = 0; points != nullptr && i < sheet.headings.cells.size(); ++i) {
    const std::string heading = to_lower(sheet.headings.at(i));
    if (!parse_points(points->at(i))) continue;
    titles.push_back(quote(sheet.headings.at(i), 200));
    if (!assignment || heading == wanted || heading.substr(0, heading.rfind(" (")) == wanted ||
        heading.ends_with(" (" + wanted + ")")) {
      fitting.push_back(i);
    }
  }
  if (points == nullptr || titles.empty()) {
    throw InputError({sheet.file}, "no assignment in it has 'Points Possible'");
  }
  // Unless the only column is still empty, it may be last week's.
  const auto has_grade = [&](const SheetRow& row) {
    return &row != points && parse_points(row.at(fitting.front()));
  };
  if (fitting.size() != 1 || (!assignment && std::ranges::any_of(sheet.rows, has_grade))) {
    throw InputError({sheet.file},
                     "--assignment must name the column for the grades: " + list_choices(titles));
  }
  return column_out_of(sheet, fitting.front(), points->at(fitting.front()));
}

}  // namespace

bool is_moodle_worksheet(const SheetRow& headings, std::span<const SheetRow> rows) {
  const std::string word = rows.empty() ? "" : participant_word(rows.front().at(0));
  if (word.empty() || headings.cells.size() < 2 || !participant_word(headings.at(0)).empty()) {
    return false;
  }
  const auto is_participant = [&](const SheetRow& row) {
    return participant_word(row.at(0)) == word;
  };
  return 2 * std::ranges::count_if(rows, is_participant) > std::ssize(rows);
}

bool is_canvas_gradebook(const Sheet& sheet) {
  return std::ranges::count(sheet.headings.cells, "SIS Login ID") > 0 ||
         (std::ranges::count(sheet.headings.cells, "ID") > 0 &&
          points_possible_in(sheet) != nullptr);
}

std::string participant_number(const std::string& identifier) {
  const std::string word = participant_word(identifier);
  return word.empty() ? "" : identifier.substr(word.size());
}

WorksheetColumns worksheet_columns(const Sheet& worksheet) {
  const std::vector<const SheetRow*> rows = participants_in(worksheet);
  const std::size_t width = worksheet.headings.cells.size();
  WorksheetColumns columns;
  for (std::size_t i = 3; i < width; ++i) {
    if (holds_maximum(rows, i)) columns.grade = i - 1;
  }
  // Only a status has parts with dashes between them.
  for (std::size_t i = columns.grade.value_or(width) - 1; i > 0; --i) {
    const auto has_parts = [&](const SheetRow* row) {
      return row->at(i).find(" - ") != std::string::npos;
    };
    const bool is_named = worksheet.headings.at(i) == "Status";
    if (is_named || std::ranges::any_of(rows, has_parts)) columns.status = i;
    if (is_named) break;
  }
  if (columns.grade && columns.status != *columns.grade - 1) columns.group = *columns.grade - 1;
  std::set<std::string> names;
  for (const SheetRow* row : rows) names.insert(row->at(1));
  const bool are_alike = rows.size() > 3 && 2 * names.size() <= rows.size();
  if (worksheet.headings.at(1) != "Status" && columns.grade != 2 && !are_alike) columns.name = 1;
  return columns;
}

// Of the later parts, only lateness has a span of time. That of an extension has a date.
bool says_late(const std::string& status) {
  constexpr std::size_t longest_status = 500;
  static const std::regex span_of_time(R"( - (?!(?:(?! - ).)*\d{4})(?:(?! - )\D)*\d+ ?[^\d ])");
  return status.size() <= longest_status && std::regex_search(status, span_of_time);
}

std::optional<double> parse_points(const std::string& cell) {
  const std::size_t sign = cell.find_last_of(".,");
  std::string number = cell.substr(0, sign);
  std::erase_if(number, [](char c) { return c == '.' || c == ',' || c == ' '; });
  return parse_number<double>(sign == std::string::npos ? number
                                                        : number + "." + cell.substr(sign + 1));
}

GradeColumn grade_column(const Sheet& sheet, CourseSystem system,
                         const std::optional<std::string>& assignment) {
  if (system == CourseSystem::Canvas && is_canvas_gradebook(sheet)) {
    return canvas_column(sheet, assignment);
  }
  if (system != CourseSystem::Moodle) {
    throw InputError({sheet.file},
                     "--upload needs Moodle's grading worksheet, or Canvas's gradebook, as the "
                     "roster");
  }
  const std::optional<std::size_t> grade = worksheet_columns(sheet).grade;
  if (!grade) {
    throw InputError({sheet.file},
                     "this worksheet has no column of grades with one maximum grade beside it; "
                     "--upload needs it unedited, and an assignment that is graded with points");
  }
  return column_out_of(sheet, *grade, participants_in(sheet).front()->at(*grade + 1));
}

}  // namespace joink::judge
