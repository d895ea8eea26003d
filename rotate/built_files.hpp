// Makes every file of a Rotate problem set that the setter does not edit.
#pragma once

#include "problem/problem_template.hpp"

namespace joink::rotate_problem {

// Every input, also one that the setter added to data/ by hand, is validated against its group, and
// has answers on which the solver and the literal rules agree.
void build_files(const problem::BuildState& state, const problem::AddFile& add);

}  // namespace joink::rotate_problem
