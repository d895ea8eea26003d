// The commands of joink-stress. Each reads its arguments, calls the library, prints what it found,
// and returns the exit status.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink::stress {

int find_command(const cli::Arguments& arguments);
int replay_command(const cli::Arguments& arguments);
int mutate_command(const cli::Arguments& arguments);

}  // namespace joink::stress
