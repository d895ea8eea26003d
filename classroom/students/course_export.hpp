// Knows Moodle's grading worksheet and Canvas's gradebook by their shapes, since Moodle translates
// every heading. The sources are mod/assign/gradingtable.php and lib/gradebook_importer.rb.
//
//   Identifier,Full name,...,Status,[Group,]Grade,Maximum grade,Grade can be changed,...
//   Participant 101,Ann Lee,...,Submitted for grading - 2 hours late,,,100.00,Yes,...
//
//   Student,ID,...,Section,Sum (77),...
//       Points Possible,,...,,10.00,...
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "classroom/students/labels.hpp"
#include "classroom/students/spreadsheet.hpp"

namespace joink::judge {

// Says whether most rows have the like of "Participant 101" in this column. The importer takes the
// columns in any order, but one that is not the first needs more signs of a worksheet.
bool lists_participants(const SheetRow& headings, std::span<const SheetRow> rows,
                        std::size_t column);

bool is_canvas_gradebook(const Sheet& sheet);

// The importer of Canvas knows the students' columns only by their places and exact headings.
void restore_canvas_columns(Sheet& gradebook);

// Returns "101" for "Participant 101".
std::string participant_number(const std::string& identifier);

// A worksheet may lack any of these, as it lacks names under anonymous grading.
struct WorksheetColumns {
  std::size_t participant = 0;
  std::optional<std::size_t> name;
  std::optional<std::size_t> status;
  std::optional<std::size_t> group;
  std::optional<std::size_t> grade;
};

WorksheetColumns worksheet_columns(const Sheet& worksheet);

// Says whether a worksheet's status tells of a time past the deadline.
bool says_late(const std::string& status);

// Reads a number as either system writes it, with a point or a comma before its decimals.
std::optional<double> parse_points(const std::string& cell);

struct GradeColumn {
  std::size_t index = 0;
  double most = 0;  // These are the points for a full score.
  char decimal_sign = '.';
};

// Finds where grades go. `assignment` is a column's heading, or the title or the id in one of
// Canvas's. Throws InputError if there is no such place, or if it is in doubt.
GradeColumn grade_column(const Sheet& sheet, CourseSystem system,
                         const std::optional<std::string>& assignment);

}  // namespace joink::judge
