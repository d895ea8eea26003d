// Turns a plan into the files of an ICPC package's data folder.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "generator/plan.hpp"

namespace joink {

// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

// The boards depend on the plan's seed and turn, the test's group, and the test's own entry; not
// on its name, or on any other test. A request that is not met is an InputError with its line.
std::vector<Case> generate_cases(const Plan& plan, const PlanTest& test);

// NAME.in, NAME.ans by the literal rules, and NAME.yaml with the purpose. None if the plan adapts
// and nothing of the test fits.
FileSet test_files(const Plan& plan, const PlanTest& test);

// The line of a test_group.yaml that tells the input validator these limits.
std::string validator_arguments(const Limits& limits);

// Each test_group.yaml: the points, and the arguments that tell the validators the limits and turn.
FileSet group_files(const Plan& plan);

// Makes folders as needed, and replaces each file whole.
void write_files(const FileSet& files, const std::filesystem::path& folder);

}  // namespace joink
