// Decides whose each hand-in is. Surer signs are tried first, and a guess is never made in silence,
// since a grade given to the wrong student is worse than one that the teacher must place by hand.
#pragma once

#include <cstddef>
#include <vector>

#include "classroom/students/roster.hpp"

namespace joink::judge {

enum class MatchKind {
  Sure,
  ByGroup,
  ByIdAlone,  // The hand-in has the student's id in the course system, but another name.
  ByPartOfName,
  SeveralGroups,  // More than one of the student's groups has handed in, and none counts.
  // Several people have the name, and nothing tells them apart. Each gets one of the hand-ins, for
  // as long as those last, so that the class has the right number of rows.
  Namesakes,
};

struct Match {
  std::vector<std::size_t> senders;  // There is none if the student handed in nothing.
  MatchKind kind = MatchKind::Sure;
};

// Moodle numbers the students anew for each assignment. This says whether the roster is a worksheet
// that has the senders' names, but none with its sender's number.
bool is_worksheet_of_another_assignment(const std::vector<Student>& students,
                                        const std::vector<Sender>& senders);

// Returns one match for each student. Only a group's hand-in goes to several students.
std::vector<Match> match_senders(std::vector<Student> students, const std::vector<Sender>& senders);

}  // namespace joink::judge
