// Works out, in memory, every file that a build of a Rotate problem set makes.
#pragma once

#include "problem/problem_template.hpp"

namespace joink::rotate_problem {

// Every input, also one that the setter added to data/ by hand, is validated against its group, and
// has answers on which the solver and the literal rules agree.
FileContents built_files(const problem::BuildState& state);

}  // namespace joink::rotate_problem
