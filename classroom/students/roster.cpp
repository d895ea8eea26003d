#include "classroom/students/roster.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include "classroom/students/course_export.hpp"
#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

enum class Column {
  Name,
  FirstName,
  LastName,
  Id,
  MoodleId,
  CanvasId,
  Login,
  Email,
  Group,
  Status
};

std::optional<Column> column_headed(const std::string& heading) {
  static const std::map<std::string, Column> columns = [] {
    const std::map<Column, std::string> keys = {
        {Column::Name,
         "name names student students studentname fullname sortablename pupil nom naam "
         "vollstandigername nomcomplet nombrecompleto volledigenaam firstnamesurname "
         "firstnamelastname"},
        {Column::FirstName, "first firstname givenname forename vorname prenom voornaam nombre"},
        {Column::LastName,
         "last lastname surname familyname nachname nomdefamille achternaam apellido apellidos"},
        {Column::Id,
         "id studentid idnumber studentnumber studentno userid sisuserid "
         "matrikelnummer"},
        {Column::MoodleId, "identifier"},
        {Column::CanvasId, "canvasuserid"},
        {Column::Login, "username user login loginid sisloginid netid"},
        {Column::Email, "email emailaddress mail emailadresse"},
        {Column::Group, "group groups groupname team gruppe groupe grupo"}};
    std::map<std::string, Column> by_key;
    for (const auto& [column, words] : keys) {
      for (const std::string& key : split_words(words)) by_key[key] = column;
    }
    return by_key;
  }();
  const auto found = columns.find(name_key(heading));
  return found == columns.end() ? std::nullopt : std::optional(found->second);
}

struct Table : Sheet {
  std::multimap<Column, std::size_t> columns;
  CourseSystem system = CourseSystem::None;

  std::vector<std::string> cells(const SheetRow& row, Column column) const {
    std::vector<std::string> found;
    for (auto [at, end] = columns.equal_range(column); at != end; ++at) {
      if (at->second < row.cells.size() && !row.cells[at->second].empty()) {
        found.push_back(row.cells[at->second]);
      }
    }
    return found;
  }

  std::string cell(const SheetRow& row, Column column) const {
    const std::vector<std::string> found = cells(row, column);
    return found.empty() ? "" : found.front();
  }
};

// A teacher's own list may have logins such as "jsmith1", so only titles may stand above.
bool heads_worksheet(std::span<const SheetRow> rows, std::size_t index) {
  constexpr std::size_t fewest_columns = 4;
  const SheetRow& headings = rows[index];
  const auto is_title = [](const SheetRow& row) { return row.cells.size() == 1; };
  if (!std::ranges::all_of(rows.first(index), is_title)) return false;
  for (std::size_t at = 0; at < headings.cells.size(); ++at) {
    const std::string key = name_key(headings.at(at));
    const bool may_be_moodles = key == "identifier" || ((key == "id" || !column_headed(key)) &&
                                                        headings.cells.size() >= fewest_columns);
    if (may_be_moodles && lists_participants(headings, rows.subspan(index + 1), at)) return true;
  }
  return false;
}

std::multimap<Column, std::size_t> columns_of(const SheetRow& headings) {
  std::multimap<Column, std::size_t> columns;
  for (std::size_t at = 0; at < headings.cells.size(); ++at) {
    if (const auto column = column_headed(headings.cells[at])) columns.emplace(*column, at);
  }
  return columns;
}

// The separator and the row of headings are those that give a worksheet of Moodle's, or else the
// most known headings. The tab is tried first, so that "Lee, Ann" stays whole in a sheet of one
// column.
void find_headings(Table& table) {
  constexpr std::size_t most_title_rows = 20;
  table.rows = rows_of(table.text, table.separator);
  std::pair<bool, std::size_t> best;
  for (const char separator : {'\t', ',', ';'}) {
    const std::vector<SheetRow> rows = rows_of(table.text, separator);
    for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
      std::multimap<Column, std::size_t> columns = columns_of(rows[i]);
      const bool is_worksheet = heads_worksheet(rows, i);
      if (std::pair(is_worksheet, columns.size()) <= best) continue;
      best = {is_worksheet, columns.size()};
      table.separator = separator;
      table.headings = rows[i];
      table.rows = {rows.begin() + static_cast<std::ptrdiff_t>(i) + 1, rows.end()};
      table.columns = std::move(columns);
      table.system = is_worksheet ? CourseSystem::Moodle : CourseSystem::None;
    }
  }
}

// What a heading has said stands, except that each system calls its own id just "ID".
void find_columns_by_shape(Table& table) {
  const auto add = [&](Column column, std::optional<std::size_t> at) {
    if (at && !table.columns.contains(column)) table.columns.emplace(column, *at);
  };
  if (is_canvas_gradebook(table)) {
    restore_canvas_columns(table);
    table.columns = columns_of(table.headings);
    add(Column::CanvasId, table.column_called("ID"));
  } else if (table.system == CourseSystem::Moodle) {
    const WorksheetColumns found = worksheet_columns(table);
    std::erase_if(table.columns,
                  [&](const auto& column) { return column.second == found.participant; });
    add(Column::MoodleId, found.participant);
    if (!table.columns.contains(Column::LastName)) add(Column::Name, found.name);
    add(Column::Status, found.status);
    add(Column::Group, found.group);
  }
  if (table.columns.contains(Column::CanvasId)) table.system = CourseSystem::Canvas;
  for (std::size_t at = 0; !table.rows.empty() && at < table.headings.cells.size(); ++at) {
    const std::string& cell = table.rows.front().at(at);
    const bool is_address =
        cell.find('@') != std::string::npos && cell.find(' ') == std::string::npos;
    if (is_address && table.system == CourseSystem::Moodle) add(Column::Email, at);
  }
}

// Without headings, each line must be one name, such as "Ann Lee" or "Lee, Ann".
void take_as_plain_list(Table& sheet) {
  for (const SheetRow& row : sheet.rows) {
    const std::string& name = row.cells.front();
    const std::size_t comma = name.find(',');
    const bool is_one_name =
        comma == std::string::npos || (name.rfind(',') == comma && name.find(", ") == comma &&
                                       name.find('@') == std::string::npos);
    if (row.cells.size() == 1 && is_one_name && name.find(';') == std::string::npos) continue;
    throw InputError({sheet.file, row.line},
                     "it is unclear which column has the names; put a row of headings on top, with "
                     "'name', or with 'first name' and 'last name'");
  }
  sheet.columns = {{Column::Name, 0}};
}

void fill_in_names(Student& student, const Table& sheet, const SheetRow& row) {
  std::string& first = student.first_names = sheet.cell(row, Column::FirstName);
  std::string& last = student.last_name = sheet.cell(row, Column::LastName);
  std::string& name = student.name = sheet.cell(row, Column::Name);
  // Beside a column of first names, "name" is the heading of the last names.
  if (!first.empty() && last.empty() && name.find(first) == std::string::npos) {
    last = std::exchange(name, "");
  }
  if (name.empty()) {
    name = tidy_name(first + " " + last);
  } else if (const std::size_t comma = name.find(','); comma != std::string::npos) {
    last = name.substr(0, comma);
    first = name.substr(comma + 1);
  } else if (first.empty() || last.empty()) {
    last = name.substr(name.rfind(' ') + 1);
    first = name.substr(0, name.size() - last.size());
  }
}

// Moodle's list of participants has all of a student's groups in one cell. Its worksheet has one.
std::vector<std::string> groups_in(const std::string& cell, CourseSystem system) {
  std::vector<std::string> groups;
  boost::split(groups, cell, [&](char c) { return c == ',' && system == CourseSystem::None; });
  if (groups.size() > 1) groups.push_back(cell);
  for (std::string& group : groups) group = tidy_name(group);
  std::erase(groups, "");
  return groups;
}

Student student_in(const Table& sheet, const SheetRow& row) {
  Student student{.email = sheet.cell(row, Column::Email),
                  .groups = groups_in(sheet.cell(row, Column::Group), sheet.system),
                  .system = sheet.system,
                  .course_id = sheet.cell(row, Column::CanvasId),
                  .late = says_late(sheet.cell(row, Column::Status))};
  // A tool such as pandas writes the whole numbers of a column with gaps as 12.0.
  if (student.course_id.ends_with(".0")) student.course_id.resize(student.course_id.size() - 2);
  if (std::string number = participant_number(sheet.cell(row, Column::MoodleId)); !number.empty()) {
    student.system = CourseSystem::Moodle;
    student.course_id = std::move(number);
  }
  fill_in_names(student, sheet, row);
  for (const Column column :
       {Column::Id, Column::CanvasId, Column::MoodleId, Column::Login, Column::Email}) {
    std::ranges::copy(sheet.cells(row, column), std::back_inserter(student.aliases));
  }
  if (!student.aliases.empty() && student.aliases.front() != student.email) {
    student.id = student.aliases.front();
  }
  if (student.name.empty() && !student.aliases.empty()) student.name = student.aliases.front();
  return student;
}

// A sheet may end in a row of sums. Canvas has a row for the points possible, and one for the
// teacher's trial of the course.
bool is_a_person(const Student& student) {
  const std::string key = name_key(student.name);
  if (student.system != CourseSystem::Canvas) return !key.empty() && key != "total";
  return !student.course_id.empty() &&
         name_key(student.first_names + student.last_name) != "teststudent";
}

}  // namespace

Roster read_roster(const std::filesystem::path& path, const std::string& encoding) {
  Table sheet{{.file = path, .text = read_sheet(path, encoding)}};
  find_headings(sheet);
  find_columns_by_shape(sheet);
  if (sheet.columns.empty()) take_as_plain_list(sheet);
  Roster roster{.system = sheet.system, .sheet = static_cast<const Sheet&>(sheet)};
  std::map<Student, std::size_t> seen;
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    const SheetRow& row = sheet.rows[i];
    if (row.cells == sheet.headings.cells) continue;
    if (row.is_unclosed) {
      throw InputError({path, row.line}, "a quotation mark here is never closed");
    }
    if (row.cells.size() > std::max<std::size_t>(sheet.headings.width, 1)) {
      throw InputError({path, row.line},
                       "this row has more cells than there are headings; a name with a comma needs "
                       "double quotes around it");
    }
    const Student student = student_in(sheet, row);
    if (!is_a_person(student)) continue;
    // Two equal rows may be two people only if they have nothing but a name.
    if (student.aliases.empty() || !seen.contains(student)) {
      seen[student] = roster.students.size();
      roster.students.push_back(student);
    }
    roster.student_in_row[i] = seen[student];
  }
  if (roster.students.empty()) throw InputError({path}, "the roster has no students");
  return roster;
}

}  // namespace joink::judge
