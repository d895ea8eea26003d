// Starts a problem set from a template.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "judge/program/settings.hpp"
#include "problem/problem_template.hpp"

namespace joink::packager {

// `root` must be absent or empty, and on failure stays so. The new set is built. If it may not
// verify, its submissions are judged, and those that do not earn what their folder says are left
// out. Returns notes for the user.
std::vector<std::string> create(const std::filesystem::path& root,
                                const std::function<problem::StartingFiles()>& starting_files,
                                const problem::ProblemTemplate& problem,
                                const judge::Settings& settings);

}  // namespace joink::packager
