// Reads a command as a POSIX shell would, but expands nothing.
#pragma once

#include <string>
#include <vector>

#include "common/text/error.hpp"

namespace joink {

// Throws InputError at `where` if the text ends inside quotes, or with a backslash.
std::vector<std::string> split_command(const std::string& text, const Location& where);

}  // namespace joink
