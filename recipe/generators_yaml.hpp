// What the stress tester needs of generators.yaml: its commands, and the place for a new test.
#pragma once

#include <string>
#include <vector>

#include "recipe/data_rules.hpp"

namespace joink::recipe {

// The different commands of the samples and secret tests. A package without the file has none.
std::vector<GeneratorCommand> read_generator_commands(const judge::Package& package);

// Returns the entry of a folder such as "secret/large", or null if there is none.
const Yaml* entry_of_folder(const Yaml& root, const std::string& folder);

}  // namespace joink::recipe
