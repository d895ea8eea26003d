// Where things are in a problem set, which is an ICPC package in the 2025-09 format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/test_set.hpp"

namespace joink::packager {

// Written by the setter, as is the plan.
inline constexpr const char* statement_source = "generators/statement.md";

// Made by a build, as is most of data/.
inline constexpr const char* statement_file = "statement/problem.en.md";
inline constexpr const char* validator_file = "input_validators/validate/validate.cpp";
inline constexpr const char* checker_file = "output_validator/check.cpp";
inline constexpr const char* too_large_input = "data/invalid_input/n-too-large.in";
inline constexpr const char* too_long_input = "data/invalid_input/too-many-cases.in";
inline constexpr const char* ledger_file = ".joink-build";

// The files at any depth under `folder` in the problem set, by their paths from its root. Names
// that start with a dot are left out. Empty if there is no such folder.
std::vector<std::string> files_under(const std::filesystem::path& root, const std::string& folder);

// Those files, with their contents.
FileContents read_files_under(const std::filesystem::path& root, const std::string& folder);

Plan load_plan(const std::filesystem::path& root);

// The group whose folder holds `test`, such as "secret/large/01-edges"; null if none does.
const PlanGroup* group_of(const Plan& plan, const std::string& test);

}  // namespace joink::packager
