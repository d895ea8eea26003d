// Puts what a build has made into the package. data/ changes in one step, so a build that fails or
// is killed leaves the earlier data whole.
#pragma once

#include <filesystem>

#include "recipe/build/changes.hpp"

namespace joink::packager {

// Removes the drafts that a killed build left. The caller must hold the package's lock.
void clear_leftovers(const std::filesystem::path& root);

void commit(const std::filesystem::path& root, const recipe::Changes& changes,
            const recipe::BuiltFiles& built, const recipe::ContentStore& store);

}  // namespace joink::packager
