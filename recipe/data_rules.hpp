// Reads generators/generators.yaml, in which BAPCtools keeps how a package's data is made. Tests
// get the names and the seeds that BAPCtools gives them. docs/building.md lists the keys.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"
#include "recipe/test_rule.hpp"

namespace joink::recipe {

inline constexpr const char* generators_yaml = "generators/generators.yaml";

struct DataRules {
  GenerationSettings settings;  // These are the ones at the top of the file.
  std::vector<TestRule> tests;  // An original stands before the tests that are links to it.
  FileContents group_files;     // The paths start in data/.
  // These generators consist of several files in generators/. The first file starts each.
  std::map<std::string, std::vector<std::string>> generator_files;
};

// Throws InputError for a mistake. A key that is not supported earns a warning.
DataRules read_data_rules(const Yaml& file, const judge::Metadata& metadata,
                          judge::Warnings& warnings);

// A package without the file has no rules.
DataRules read_data_rules(const judge::Package& package, judge::Warnings& warnings);

// Returns the files and folders that the `data` key of a folder lists, in BAPCtools' order.
std::vector<const Yaml*> members_of(const Yaml& folder);

}  // namespace joink::recipe
