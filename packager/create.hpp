// Starts a problem set from ours.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/program/settings.hpp"
#include "packager/variant.hpp"

namespace joink::packager {

// `root` must be absent or empty, and on failure stays so. The new set is built. If it differs from
// ours, its submissions are judged, and those that do not earn what their folder says are left out.
// Returns notes for the user.
std::vector<std::string> create(const std::filesystem::path& root, const Variant& variant,
                                const judge::Settings& settings);

}  // namespace joink::packager
