// Reads what a build needs of a package: its metadata and its validators.
#pragma once

#include <filesystem>

#include "judge/package/model/package.hpp"

namespace joink::packager {

// The present data/ is not read, since it may be the very thing that the build is to mend.
judge::Package open_without_data(const std::filesystem::path& root, judge::Warnings& warnings);

}  // namespace joink::packager
