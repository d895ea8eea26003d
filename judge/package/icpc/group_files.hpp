// The YAML files under a package's data/, and the version of the scoring keys that they use.
#pragma once

#include <optional>
#include <string>

#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

// Reads the file at this path under data/, with the constants filled in, if there is one.
std::optional<Yaml> read_data_yaml(const Package& package, const std::string& path);

// Reads a folder's test_group.yaml, or else its testdata.yaml.
std::optional<Yaml> read_group_file(const Package& package, const std::string& folder,
                                    Warnings& warnings);

// The 2023-07 draft changed its keys twice and kept its name, so the files themselves must tell.
ScoringStyle scoring_style(const Package& package);

}  // namespace joink::judge
