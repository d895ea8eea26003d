// Finds the packages that a command line names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/package/files/values.hpp"

namespace joink::judge {

// Each operand is a package, as a folder or a zip, or a folder that holds packages up to three
// levels down, such as a contest's repository. The paths keep the order of the operands, and within
// a folder that of its contest, or else of their names. A package that is named twice is listed
// once. A folder that holds no package is listed itself. Throws InputError for an operand that does
// not exist.
std::vector<std::string> find_packages(const std::vector<std::string>& operands,
                                       Warnings& warnings);

// Returns the package that the user named, or else our Rotate problem set, and then says so.
std::string package_or_ours(const std::optional<std::string>& named);

}  // namespace joink::judge
