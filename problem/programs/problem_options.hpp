// The options that describe a problem by loose programs, in place of a package or over one.
#pragma once

#include "common/cli/command_line.hpp"

namespace joink::problem {

// These decide what is valid and what is right, so a replay needs them too.
cli::Options jury_options();

// These supply inputs.
cli::Options input_options();

bool names_loose_programs(const cli::Arguments& arguments);

}  // namespace joink::problem
