// Reads generators/generators.yaml, in which BAPCtools keeps how a package's tests are made.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/text/yaml.hpp"
#include "judge/package/package.hpp"

namespace joink::problem {

inline constexpr const char* generators_yaml = "generators/generators.yaml";

struct GeneratorCommand {
  std::string text;  // This is the command as it was written.
  judge::Sources program;
  std::vector<std::string> arguments;

  bool uses_seed() const;

  // The arguments with {seed}, {name} and {count} filled in.
  std::vector<std::string> arguments_for(std::uint32_t seed, const std::string& name) const;
};

// Cuts a command into words as a shell would, but expands nothing. The first word is the program's
// path. Throws InputError at `where` for an empty command.
GeneratorCommand parse_command(const std::string& text, const Location& where);

// The file's different commands, in its order. A package without the file has none.
std::vector<GeneratorCommand> read_generator_commands(const judge::Package& package);

// The list or map that holds the tests of a folder such as "secret/large", or null if there is
// none.
const Yaml* tests_of_folder(const Yaml& root, const std::string& folder);

}  // namespace joink::problem
