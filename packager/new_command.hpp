// The command 'joink-package new': its options, and what it does.
#pragma once

#include "common/cli/command_line.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// `problem` is the built-in one, which is the default template.
cli::Command new_command(const recipe::ProblemTemplate& problem);

}  // namespace joink::packager
