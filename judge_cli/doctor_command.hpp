// The command `doctor`, which says whether this machine can judge.
#pragma once

#include "common/cli/command_line.hpp"

namespace joink::judge {

cli::Command doctor_command();

}  // namespace joink::judge
