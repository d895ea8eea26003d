// Lays finished tests out as the files and links of data/.
#pragma once

#include <filesystem>
#include <vector>

#include "recipe/build/changes.hpp"
#include "recipe/build/planned_tests.hpp"

namespace joink::recipe {

// The setter's own files are left out. Throws InputError for a `link` to a file that a test lacks.
BuiltFiles data_files(const std::filesystem::path& root, const DataRules& rules,
                      const std::vector<PlannedTest>& tests, ContentStore& store);

}  // namespace joink::recipe
