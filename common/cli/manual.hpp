// Every text that describes a program, made from its table. Programs print the last three for
// --help=man, --help=markdown and --help=bash.
#pragma once

#include <string>

#include "common/cli/program.hpp"

namespace joink::cli {

std::string version_text(const Program& program);
std::string help_text(const Program& program);
std::string help_text(const Program& program, const Command& command);
std::string man_page(const Program& program);
std::string markdown_reference(const Program& program);
std::string bash_completion(const Program& program);

}  // namespace joink::cli
