#include "classroom/students/roster.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "classroom/students/spelling.hpp"
#include "classroom/students/spreadsheet.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

enum class Column { Name, FirstName, LastName, Id, MoodleId, CanvasId, Login, Email, Group };

std::optional<Column> column_headed(const std::string& heading) {
  static const std::map<std::string, Column> columns = [] {
    const std::map<Column, std::string> keys = {
        {Column::Name,
         "name names student students studentname fullname sortablename pupil "
         "nom naam vollstandigername nomcomplet nombrecompleto firstnamesurname firstnamelastname"},
        {Column::FirstName, "first firstname givenname forename vorname prenom voornaam nombre"},
        {Column::LastName,
         "last lastname surname familyname nachname nomdefamille achternaam apellido apellidos"},
        {Column::Id,
         "id studentid idnumber studentnumber studentno userid sisuserid matrikelnummer"},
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

struct Sheet {
  std::vector<SheetRow> rows;  // These follow the headings.
  SheetRow headings;
  std::multimap<Column, std::size_t> columns;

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

  // Canvas's gradebook calls its own id just "ID".
  bool is_canvas_gradebook() const {
    return std::ranges::count(headings.cells, "SIS Login ID") > 0;
  }
};

// The separator and the row of headings are those that give the most known headings. The tab is
// tried first, so that "Lee, Ann" stays whole in a sheet of one column.
Sheet find_headings(const std::string& text) {
  constexpr std::size_t most_title_rows = 20;
  Sheet best{.rows = rows_of(text, '\t')};
  for (const char separator : {'\t', ',', ';'}) {
    const std::vector<SheetRow> rows = rows_of(text, separator);
    for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
      std::multimap<Column, std::size_t> columns;
      for (std::size_t at = 0; at < rows[i].cells.size(); ++at) {
        if (const auto column = column_headed(rows[i].cells[at])) columns.emplace(*column, at);
      }
      if (columns.size() <= best.columns.size()) continue;
      best = {{rows.begin() + static_cast<std::ptrdiff_t>(i) + 1, rows.end()}, rows[i], columns};
    }
  }
  return best;
}

// Without headings, each line must be one name, such as "Ann Lee" or "Lee, Ann".
void take_as_plain_list(Sheet& sheet, const std::string& file) {
  for (const SheetRow& row : sheet.rows) {
    const std::string& name = row.cells.front();
    const std::size_t comma = name.find(',');
    const bool is_one_name =
        comma == std::string::npos || (name.rfind(',') == comma && name.find(", ") == comma &&
                                       name.find('@') == std::string::npos);
    if (row.cells.size() == 1 && is_one_name && name.find(';') == std::string::npos) continue;
    throw InputError({file, row.line},
                     "it is unclear which column has the names; put a row of headings on top, with "
                     "'name', or with 'first name' and 'last name'");
  }
  sheet.columns = {{Column::Name, 0}};
}

void fill_in_names(Student& student, const Sheet& sheet, const SheetRow& row) {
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

Student student_in(const Sheet& sheet, const SheetRow& row) {
  Student student{.email = sheet.cell(row, Column::Email), .group = sheet.cell(row, Column::Group)};
  fill_in_names(student, sheet, row);
  for (const Column column :
       {Column::Id, Column::CanvasId, Column::MoodleId, Column::Login, Column::Email}) {
    std::ranges::copy(sheet.cells(row, column), std::back_inserter(student.aliases));
  }
  if (!student.aliases.empty() && student.aliases.front() != student.email) {
    student.id = student.aliases.front();
  }
  if (student.name.empty() && !student.aliases.empty()) student.name = student.aliases.front();
  // Moodle's grading worksheet writes "Participant 123".
  if (const std::string id = sheet.cell(row, Column::MoodleId); id.find(' ') != std::string::npos) {
    student.system = CourseSystem::Moodle;
    student.course_id = id.substr(id.rfind(' ') + 1);
  } else if (sheet.is_canvas_gradebook() || sheet.columns.contains(Column::CanvasId)) {
    student.system = CourseSystem::Canvas;
    student.course_id =
        sheet.cell(row, sheet.is_canvas_gradebook() ? Column::Id : Column::CanvasId);
  }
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

std::vector<Student> read_roster(const std::filesystem::path& path, const std::string& encoding) {
  Sheet sheet = find_headings(read_sheet(path, encoding));
  if (sheet.columns.empty()) take_as_plain_list(sheet, path);
  std::vector<Student> students;
  std::set<Student> seen;
  for (const SheetRow& row : sheet.rows) {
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
    // Two equal rows may be two people only if they have nothing but a name.
    const bool is_repeated = !student.aliases.empty() && !seen.insert(student).second;
    if (is_a_person(student) && !is_repeated) students.push_back(student);
  }
  if (students.empty()) throw InputError({path}, "the roster has no students");
  return students;
}

}  // namespace joink::judge
