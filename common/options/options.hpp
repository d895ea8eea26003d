// Defines the options that mean the same in every program that knows Rotate.
#pragma once

#include <string>

#include "common/board/board.hpp"
#include "common/board/limits.hpp"
#include "common/cli/command_line.hpp"

namespace joink {

// These describe and read --rotation.
cli::Option rotation_option(std::string help);
Rotation read_rotation(const cli::Arguments& arguments, Rotation fallback = Rotation::Clockwise);

// These describe and read --group, --max-n and --max-cases.
cli::Options limit_options();
InputLimits read_limits(const cli::Arguments& arguments);

}  // namespace joink
