// The command `merge`, which joins the reports of shards.
#pragma once

#include "common/cli/command_line.hpp"

namespace joink::judge {

cli::Command merge_command();

}  // namespace joink::judge
