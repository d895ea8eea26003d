// Guards the files that options such as --json and --out are about to replace.
#pragma once

#include <string>

#include "common/cli/arguments.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

// Call this before long work. The file of `--option FILE`, if it is given and is not "-", must be
// writable. It must not be a program or a YAML file, which a slip of the hand would cost the user.
void check_output_file(const Host& host, const cli::Arguments& arguments,
                       const std::string& option);

}  // namespace joink::judge
