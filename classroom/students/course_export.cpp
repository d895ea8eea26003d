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

using Rows = std::vector<const SheetRow*>;

Rows participants_in(std::span<const SheetRow> rows, std::size_t column) {
  Rows participants;
  for (const SheetRow& row : rows) {
    if (!participant_word(row.at(column)).empty()) participants.push_back(&row);
  }
  return participants;
}

std::set<std::string> cells_in(const Rows& rows, std::size_t column) {
  std::set<std::string> cells;
  for (const SheetRow* row : rows) cells.insert(row->at(column));
  return cells;
}

// The maximum grade is the same number in every row.
std::vector<std::size_t> possible_maxima(const Rows& rows) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < rows.front()->cells.size(); ++i) {
    if (parse_points(rows.front()->at(i)) && cells_in(rows, i).size() == 1) columns.push_back(i);
  }
  return columns;
}

// As Moodle exports them, the grades come before their maximum, and "Yes" or "No" after it.
std::optional<std::size_t> grades_by_shape(const Rows& rows) {
  std::optional<std::size_t> grades;
  for (const std::size_t maximum : possible_maxima(rows)) {
    const auto fits = [&](const SheetRow* row) {
      const std::string& next = row->at(maximum + 1);
      return (row->at(maximum - 1).empty() || parse_points(row->at(maximum - 1))) &&
             !next.empty() && next != "-" && next.find_first_of(digits) == std::string::npos;
    };
    if (maximum > 2 && std::ranges::all_of(rows, fits)) grades = maximum - 1;
  }
  return grades;
}

const SheetRow* points_possible_in(const Sheet& gradebook) {
  const auto row = std::ranges::find_if(gradebook.rows, [](const SheetRow& next) {
    return std::ranges::count(next.cells, "Points Possible") > 0;
  });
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

// Logins or groups may look like participants too.
std::size_t participants_column(const Sheet& worksheet) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < worksheet.headings.cells.size(); ++i) {
    if (lists_participants(worksheet.headings, worksheet.rows, i)) columns.push_back(i);
  }
  const auto named = std::ranges::find(columns, worksheet.column_called("Identifier"));
  return named != columns.end() ? *named : columns.at(0);
}

GradeColumn moodle_column(const Sheet& sheet, const std::optional<std::string>& assignment) {
  const WorksheetColumns columns = worksheet_columns(sheet);
  std::optional<std::size_t> grade = assignment ? sheet.column_called(*assignment) : std::nullopt;
  if (!grade) grade = columns.grade;
  if (!grade) {
    throw InputError({sheet.file},
                     "it is unclear which column of this worksheet is for the grades; "
                     "--assignment must give its heading");
  }
  const Rows rows = participants_in(sheet.rows, columns.participant);
  std::vector<std::size_t> maxima = possible_maxima(rows);
  std::erase(maxima, *grade);
  const std::size_t likeliest = sheet.column_called("Maximum grade").value_or(*grade + 1);
  if (std::ranges::count(maxima, likeliest) > 0) maxima = {likeliest};
  if (maxima.size() != 1) {
    throw InputError({sheet.file},
                     "this worksheet has no one maximum grade; --upload needs an assignment that "
                     "is graded with points");
  }
  return column_out_of(sheet, *grade, rows.front()->at(maxima.front()));
}

}  // namespace

bool lists_participants(const SheetRow& headings, std::span<const SheetRow> rows,
                        std::size_t column) {
  const std::string word = rows.empty() ? "" : participant_word(rows.front().at(column));
  if (word.empty() || headings.cells.size() < 2 || !participant_word(headings.at(column)).empty()) {
    return false;
  }
  Rows listed = participants_in(rows, column);
  std::erase_if(listed,
                [&](const SheetRow* row) { return participant_word(row->at(column)) != word; });
  if (column == 0) return 2 * listed.size() > rows.size();
  return 2 * cells_in(listed, column).size() > rows.size() &&
         (name_key(headings.at(column)) == "identifier" || !possible_maxima(listed).empty());
}

bool is_canvas_gradebook(const Sheet& sheet) {
  return sheet.column_called("ID") &&
         (sheet.column_called("SIS Login ID") || points_possible_in(sheet) != nullptr);
}

void restore_canvas_columns(Sheet& gradebook) {
  move_to_front(gradebook, {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID",
                            "Integration ID", "Root Account", "Section"});
}

std::string participant_number(const std::string& identifier) {
  const std::string word = participant_word(identifier);
  return word.empty() ? "" : identifier.substr(word.size());
}

WorksheetColumns worksheet_columns(const Sheet& worksheet) {
  const std::size_t width = worksheet.headings.cells.size();
  WorksheetColumns columns{.participant = participants_column(worksheet),
                           .status = worksheet.column_called("Status"),
                           .grade = worksheet.column_called("Grade")};
  const Rows rows = participants_in(worksheet.rows, columns.participant);
  const auto grades = columns.participant == 0 ? grades_by_shape(rows) : std::nullopt;
  if (!columns.grade) columns.grade = grades;
  // Only a status has parts with dashes between them.
  for (std::size_t i = 0; !columns.status && i < grades.value_or(width); ++i) {
    const auto has_parts = [&](const SheetRow* row) {
      return with_plain_punctuation(row->at(i)).find(" - ") != std::string::npos;
    };
    if (std::ranges::any_of(rows, has_parts)) columns.status = i;
  }
  if (grades && columns.status != *grades - 1) columns.group = *grades - 1;
  const bool are_alike = rows.size() > 3 && 2 * cells_in(rows, 1).size() <= rows.size();
  if (columns.participant == 0 && worksheet.column_called("Status") != 1 && grades != 2 &&
      !are_alike) {
    columns.name = 1;
  }
  return columns;
}

// Of the later parts, only lateness has a span of time. That of an extension has a date.
bool says_late(const std::string& status) {
  constexpr std::size_t longest_status = 500;
  static const std::regex span_of_time(R"( - (?!(?:(?! - ).)*\d{4})(?:(?! - )\D)*\d+ ?[^\d ])");
  return status.size() <= longest_status &&
         std::regex_search(with_plain_punctuation(status), span_of_time);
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
  return moodle_column(sheet, assignment);
}

}  // namespace joink::judge
