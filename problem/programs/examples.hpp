// Chooses the inputs that a search starts from, and the groups whose limits it keeps to.
#pragma once

#include "problem/programs/problem_programs.hpp"

namespace joink::problem {

// Fills in the groups and the examples, from the package's tests and from --example and --group.
// Throws Error if there are examples and the validators refuse them all.
void find_groups_and_examples(ProblemPrograms& programs, const cli::Arguments& arguments);

}  // namespace joink::problem
