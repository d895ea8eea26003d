// Tells which format a package has, and reads it. docs/packages.md says what is read.
#pragma once

#include <filesystem>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Reads a package that may be unfinished: it need not have tests, nor its tests their files.
// A plain folder may hold tests for several programs, and gives those for the paths `programs`.
Package open_package(const std::filesystem::path& folder_or_zip,
                     const std::vector<std::string>& programs = {});

// Reads a package that is ready to judge with.
Package load_package(const std::filesystem::path& folder_or_zip);

}  // namespace joink::judge
