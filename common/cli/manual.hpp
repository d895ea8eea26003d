// Every text that describes a program, made from its table. Programs print the last three for
// --help=man, --help=markdown and --help=bash.
#pragma once

#include <string>

#include "common/cli/command_line.hpp"

namespace joink::cli {

std::string version_text(const CommandLine& program);
std::string help_text(const CommandLine& program);
std::string help_text(const CommandLine& program, const Command& command);
std::string man_page(const CommandLine& program);
std::string markdown_reference(const CommandLine& program);
std::string bash_completion(const CommandLine& program);

}  // namespace joink::cli
