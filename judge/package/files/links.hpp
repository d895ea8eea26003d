// A package may come from anyone, and what its links lead to is shown in reports and shipped in
// exports. So a link may lead anywhere in the git work tree that holds the package or, where there
// is none, in the package's parent folder, but not to anything hidden outside the package.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace joink::judge {

// The key is a link's path in the package, and the value is the real path that it leads to.
using OutsideLinks = std::map<std::string, std::filesystem::path>;

// Checks `relative` and all below it that is not hidden, and returns the links that lead out of the
// package. Throws InputError, which names the link, for one that leads too far.
OutsideLinks check_links(const std::filesystem::path& package,
                         const std::filesystem::path& relative = {});

// Says whether any name in the path starts with a dot.
bool has_hidden_name(const std::filesystem::path& path);

}  // namespace joink::judge
