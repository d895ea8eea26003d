// `joink-stress cover`: makes a test set, stores it, and says what it covers.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink::stress {

int cover_command(const cli::Arguments& arguments);

}  // namespace joink::stress
