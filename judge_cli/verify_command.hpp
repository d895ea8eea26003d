// The command `verify`, which checks packages against themselves.
#pragma once

#include "common/cli/command_line.hpp"

namespace joink::judge {

cli::Command verify_command();

}  // namespace joink::judge
