// Reads a plain folder: inputs with their expected outputs, as people and their tools save them.
// docs/packages.md lists the layouts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// `path` is a folder, a zip, or the file of a saved problem. `programs` are the paths of those that
// are to be judged, which matter if it has tests for several. Throws InputError if it has no test.
Package open_plain_package(const std::filesystem::path& path, PackageFolder folder,
                           const std::vector<std::string>& programs);

}  // namespace joink::judge
