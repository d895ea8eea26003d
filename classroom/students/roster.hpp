// Reads the list of a class's students, as a teacher types it or as Moodle and Canvas export it.
// docs/teaching.md lists the headings that are understood.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "classroom/students/labels.hpp"
#include "classroom/students/spreadsheet.hpp"

namespace joink::judge {

struct Student {
  std::string name;  // It stands as the roster has it, which may be "Lee, Ann".
  // A name in one column without a comma is split before its last word.
  std::string first_names;
  std::string last_name;
  std::string id;  // This is the first of the ids that the roster has.
  std::string email;
  std::vector<std::string> groups;
  std::vector<std::string> aliases;  // These are all of the student's ids, logins and addresses.
  // Only a course system's own export has the id that the same system puts in file names.
  CourseSystem system = CourseSystem::None;
  std::string course_id;
  bool late = false;  // Moodle's worksheet tells this.

  auto operator<=>(const Student&) const = default;
};

struct Roster {
  std::vector<Student> students;
  CourseSystem system = CourseSystem::None;  // This system has exported it.
  Sheet sheet;
  std::map<std::size_t, std::size_t> student_in_row;  // Both are indices.
};

// Throws InputError if the file has no names, or if it is unclear which cells they are.
Roster read_roster(const std::filesystem::path& path, const std::string& encoding);

}  // namespace joink::judge
