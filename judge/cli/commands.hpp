// The commands of joink-judge. Each reads its arguments, calls the library, prints what it found,
// and returns the exit status.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink::judge {

int run_command(const cli::Arguments& arguments);
int verify_command(const cli::Arguments& arguments);
int doctor_command(const cli::Arguments& arguments);

}  // namespace joink::judge
