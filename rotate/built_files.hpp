// Makes every file of a Rotate problem set that the setter does not edit.
#pragma once

#include "recipe/problem_template.hpp"

namespace joink::rotate_problem {

// Every input, also one that the setter added to data/ by hand, is validated against its group, and
// has answers on which the solver and the literal rules agree.
void build_files(const recipe::BuildState& state, const recipe::AddFile& add);

}  // namespace joink::rotate_problem
