// Reads the words of a command line against a command's table, with Boost.Program_options.
#pragma once

#include <string>
#include <vector>

#include "common/cli/command_line.hpp"

namespace joink::cli {

// Throws UsageError. With --help or --version, the number of operands is not checked.
// Options cannot be abbreviated, so adding one never breaks a script.
Arguments parse(const Command& command, const std::vector<std::string>& words);

}  // namespace joink::cli
