// A gradebook has one row for each student of a class, whatever the student handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/students/roster.hpp"
#include "judge/program/source/sources.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

enum class Delivery { Missing, NoProgram, Program };

struct GradebookRow {
  std::string student;
  std::string id;
  std::string email;
  Delivery delivery = Delivery::Missing;
  std::size_t hand_in = 0;   // The members of a group have the same number here.
  bool is_doubtful = false;  // It is not sure which hand-in is this student's.
  std::string participant;   // Moodle knows the student by this number in this assignment.
  bool late = false;
  bool is_near_miss = false;  // The program would pass all of its tests with --lenient.
  std::string file;           // The program that counts starts from this file.
  Sources program;
  bool has_unjudged_program = false;  // The host or the package failed on one of the programs.
  std::vector<std::string> remarks;   // The student may read these.
  std::vector<std::string> cautions;  // These are for the teacher alone, as is the rest.
  std::string identical_to;           // This names the others who handed in the same program.
  std::string page;                   // This is the name of the student's feedback page.
};

struct Gradebook {
  // It has one result for each row. A result's name tells the student from any namesake.
  Findings findings;
  Roster roster;  // It may be empty. The first rows are its students'.
  std::vector<GradebookRow> rows;

  // Gives the verdict's name, or "missing" if nothing was handed in.
  std::string verdict(std::size_t row) const;

  // A problem without scores is worth 1 point. There is no score where nothing was judged, so that
  // the teacher decides on it.
  std::optional<GroupScore> score(std::size_t row) const;

  // Gives the remarks and the cautions in one text.
  std::string note(std::size_t row) const;
};

// Gives a text such as "7 of 9", or nothing if the program did not run.
std::string tests_passed(const SubmissionResult& result);

}  // namespace joink::judge
