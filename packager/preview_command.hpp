// The command 'joink-package preview': its options, and what it does.
#pragma once

#include "common/cli/command_line.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// `problem` is the built-in one.
cli::Command preview_command(const recipe::ProblemTemplate& problem);

}  // namespace joink::packager
