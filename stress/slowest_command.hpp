// `joink-stress slowest`: the search for the input on which a program works hardest, and its
// report.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink::stress {

int slowest_command(const cli::Arguments& arguments);

}  // namespace joink::stress
