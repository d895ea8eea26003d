// The programs that make a problem's inputs from seeds.
#pragma once

#include <vector>

#include "search/engine/options.hpp"
#include "search/programs/problem_programs.hpp"

namespace joink::search {

// Builds the user's generators, or else the package's. One of the user's that cannot be built is an
// Error, and any other earns a warning. The programs must outlive the result.
std::vector<Generator> build_generators(const ProblemPrograms& programs);

}  // namespace joink::search
