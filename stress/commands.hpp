// The commands of joink-stress. Each reads its arguments, calls the library, prints what it found,
// and returns the exit status.
#pragma once

#include "search/problem/problem.hpp"

namespace joink::stress {

int find_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in);
int shrink_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in);
int replay_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in);
int mutate_command(const cli::Arguments& arguments, const search::BuiltInProblem& built_in);
int constraints_command(const cli::Arguments& arguments);

}  // namespace joink::stress
