// Any problem, as its own programs define it. The engine proposes its inputs, and every one of them
// must come past its validator.
#pragma once

#include <memory>

#include "search/problem/problem.hpp"

namespace joink::search {

// Returns the built-in problem, unless the options describe another. The arguments may hold options
// of the built-in problem's. Throws Error if the problem cannot be searched.
std::unique_ptr<Problem> open_problem(const judge::Host& host, const ProblemOptions& options,
                                      const BuiltInProblem& built_in,
                                      const cli::Arguments& arguments = {});

}  // namespace joink::search
