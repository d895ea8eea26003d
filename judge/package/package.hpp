// An ICPC problem package, loaded: its metadata, its tests in order, their groups, its programs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/compile/sources.hpp"
#include "judge/package/folder.hpp"
#include "judge/package/glob.hpp"
#include "judge/package/rules.hpp"

namespace joink::judge {

struct Test {
  std::string name;  // Such as "secret/large/01-edges".
  std::string group;
  std::string description;
  std::shared_ptr<const TestArguments> arguments;
};

// Holds the tests from `first` up to `end`, directly or in the groups below it.
struct Group {
  std::string name;  // Empty for the root.
  Scoring scoring;
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<Group> groups;
};

struct Package {
  PackageFolder folder;
  Metadata metadata;
  std::vector<Test> tests;
  Group root;
  std::optional<Sources> output_validator;  // Nothing for the default one.
  Warnings warnings;

  // `extension` is ".in", say.
  std::filesystem::path file(const Test& test, const char* extension) const;

  // A program of the package's, with the constants filled in.
  Sources program(const std::string& relative) const;
};

// With patterns, only the tests that match one are loaded, and there are no scores.
Package load_package(const std::filesystem::path& folder_or_zip,
                     const std::vector<Glob>& only = {});

}  // namespace joink::judge
