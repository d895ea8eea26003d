// The commands of joink-package. Each reads its arguments, calls the library, prints what it did,
// and returns the exit status.
#pragma once

#include "common/cli/arguments.hpp"
#include "problem/problem_template.hpp"

namespace joink::packager {

int new_command(const cli::Arguments& arguments, const problem::ProblemTemplate& problem);
int build_command(const cli::Arguments& arguments, const problem::ProblemTemplate& problem);

}  // namespace joink::packager
