// The commands of joink-package. Each reads its arguments, calls the library, prints what it did,
// and returns the exit status.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink::packager {

int new_command(const cli::Arguments& arguments);
int build_command(const cli::Arguments& arguments);
int export_command(const cli::Arguments& arguments);

}  // namespace joink::packager
