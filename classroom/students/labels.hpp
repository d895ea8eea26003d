// Reads whose work a file or folder is from its name. Course systems label hand-ins like this:
//
//   Ann Lee_123_assignsubmission_file/sol.py     Moodle; before 4.1 the folder ends in "_"
//   Ann Lee_123_assignsubmission_file_sol.py     Moodle, without folders
//   leeann_LATE_12_345_sol-1.py                  Canvas; "LATE" and "-1" may be absent
//   leeann_12_text.html                          Canvas, for text that was typed in
//   Week 3_alee7_attempt_2026-03-01-10-00-00_sol.py     Blackboard; its receipt ends in "00.txt"
//
// The sources are mod/assign/classes/downloader.php and lib/content_zipper.rb.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace joink::judge {

enum class CourseSystem { None, Moodle, Canvas, Blackboard };

// A sender is a student or a group, as the names of the files tell it.
struct Sender {
  CourseSystem system = CourseSystem::None;
  std::string name;
  std::string id;  // The course system gave this, and it tells two students of one name apart.

  auto operator<=>(const Sender&) const = default;
};

struct Label {
  Sender sender;
  std::string rest;         // The student's own name for the file follows the label.
  bool late = false;        // Only Canvas tells this.
  std::int64_t upload = 0;  // Canvas numbers all files in the order in which they arrive.
};

// Returns the ways to read a name that a course system made, with the likeliest first. There are
// several where a name or a login may have underscores of its own.
std::vector<Label> course_labels(const std::string& name);

// Returns the first of those.
std::optional<Label> course_label(const std::string& name);

// Takes a folder's name, or a file's without its extension, for the name of a student.
Label plain_label(const std::string& name, bool is_folder);

// Returns "util.py" for "util-1.py", which is what Canvas calls a student's second "util.py". From
// the ninth on, it adds a UUID instead.
std::string without_copy_number(const std::string& name);

}  // namespace joink::judge
