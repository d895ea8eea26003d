// The shell command that shows a counterexample again.
#pragma once

#include <string>

#include "common/cli/command_line.hpp"

namespace joink::stress {

// `arguments` are those of find. Of its options, the line keeps those that change how the
// submission runs or what is right.
std::string replay_line(const cli::Arguments& arguments, const std::string& submission,
                        const std::string& input, const cli::Options& problem_options);

}  // namespace joink::stress
