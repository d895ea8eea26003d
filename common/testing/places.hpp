// Where tests find the source tree, the build and Google's data.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace joink::testing {

std::filesystem::path source_path(const std::string& relative);
std::filesystem::path build_path(const std::string& relative);

// Google's package for Rotate, which is not part of the repository: $JOINK_OFFICIAL_DATA, or
// ../shared/official-rotate. Where it is absent, the test is marked as skipped.
std::optional<std::filesystem::path> official_package();

}  // namespace joink::testing
