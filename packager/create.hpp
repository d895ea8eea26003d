// Starts a problem set from a template.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "judge/program/host/settings.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// `root` must be absent or empty, and on failure stays so. The new set is built. If it may not
// verify, its submissions are judged, and those that do not earn what their folder says are left
// out. Returns notes for the user.
std::vector<std::string> create(const std::filesystem::path& root,
                                const std::function<recipe::StartingFiles()>& starting_files,
                                const recipe::ProblemTemplate& problem,
                                const judge::Settings& settings);

}  // namespace joink::packager
