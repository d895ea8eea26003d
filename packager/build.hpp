// Brings a problem set up to date with the files that the setter edits.
//
// All is made and checked before the first file changes, and data/ changes in one step, so a build
// that fails or is killed leaves the earlier data whole.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problem/problem_template.hpp"

namespace joink::packager {

struct Changes {
  std::vector<std::string> written;
  std::vector<std::string> removed;

  bool empty() const { return written.empty() && removed.empty(); }
};

// If a file that no build made, or that was edited since, is in the way, both throw an Error that
// names it, and nothing changes. One that is already what the build would make is no obstacle.
Changes build(const std::filesystem::path& root, const problem::ProblemTemplate& problem);
Changes pending_changes(const std::filesystem::path& root, const problem::ProblemTemplate& problem);

}  // namespace joink::packager
