// Reads problem.yaml. What is odd but clear earns a warning, and what is unclear is refused by
// name.
#pragma once

#include <string>

#include "judge/package/model/metadata.hpp"

namespace joink::judge {

// Published packages have names such as `name: Steed 2: Cruise Control`. That is not YAML, but this
// reads it.
Yaml parse_problem_yaml(const std::string& bytes, const std::string& name, Warnings& warnings);

Metadata parse_metadata(const std::string& bytes, const std::string& name, Warnings& warnings);

}  // namespace joink::judge
