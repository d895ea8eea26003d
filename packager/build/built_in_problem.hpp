// Builds a set of the built-in problem, which makes its files in this process.
#pragma once

#include <filesystem>
#include <string>

#include "packager/build/changes.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

bool is_built_in_set(const std::filesystem::path& root, const recipe::ProblemTemplate& problem);

// This changes whenever what a build makes might.
std::string recipe_hash(const std::filesystem::path& root, const recipe::BuildRecord& record,
                        const recipe::ProblemTemplate& problem);

BuiltFiles make_built_in_files(const std::filesystem::path& root,
                               const recipe::BuildRecord& earlier,
                               const recipe::ProblemTemplate& problem, ContentStore& store,
                               int jobs);

}  // namespace joink::packager
