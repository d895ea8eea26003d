// Flags the students who handed in the same program. It is no search for plagiarism: a copy with
// one comment changed is not found.
#pragma once

#include "classroom/grades/gradebook.hpp"

namespace joink::judge {

// Fills in each row's `identical_to`. The members of a group are not flagged for their one hand-in.
void flag_identical_programs(Gradebook& book);

}  // namespace joink::judge
