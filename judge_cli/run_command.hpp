// The command `run`, which judges submissions against one package.
#pragma once

#include "common/cli/command_line.hpp"

namespace joink::judge {

cli::Command run_command();

}  // namespace joink::judge
