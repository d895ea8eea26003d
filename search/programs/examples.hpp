// Chooses the inputs that a search starts from, and the groups whose limits it keeps to.
#pragma once

#include "search/programs/problem_programs.hpp"

namespace joink::search {

// Fills in the groups and the examples, from the package's tests and from its options.
// Throws Error if there are examples and the validators refuse them all.
void find_groups_and_examples(ProblemPrograms& programs);

}  // namespace joink::search
