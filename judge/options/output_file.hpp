// Guards the files that options such as --json and --out are about to replace.
#pragma once

#include <filesystem>
#include <string>

#include "common/cli/arguments.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

// Call this before long work. `file`, which `option` is to write, must be writable. It must not be
// anything else that the command line names, a file of a package, a program or a YAML file, which a
// slip of the hand would cost the user.
void check_output_file(const Host& host, const cli::Arguments& arguments, const std::string& option,
                       const std::filesystem::path& file);

// Does the same for the file of `--option FILE`, if that is given and is not "-".
void check_output_file(const Host& host, const cli::Arguments& arguments,
                       const std::string& option);

}  // namespace joink::judge
