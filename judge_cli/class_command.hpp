// The command `class`, which turns a class's hand-ins into a gradebook and feedback.
#pragma once

#include "common/cli/command_line.hpp"
#include "search/problem/problem.hpp"

namespace joink::judge {

cli::Command class_command(const search::BuiltInProblem& built_in);

}  // namespace joink::judge
