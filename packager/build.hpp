// Brings a package up to date with the files that the setter edits.
//
// All is made and checked before the first file changes, and data/ changes in one step, so a build
// that fails or is killed leaves the earlier data whole. If a file that no build made, or that was
// edited since, is in the way, an Error names it, and nothing changes.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "judge/package/files/values.hpp"
#include "recipe/build/changes.hpp"
#include "recipe/build/context.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// `problem` builds the package if it is a set of that built-in problem.
recipe::Changes build(const std::filesystem::path& root, const recipe::ProblemTemplate& problem,
                      const recipe::BuildContext& context, judge::Warnings& warnings);

// Names a file that a build would change, and runs none of the package's programs.
std::optional<std::string> complaint_of_pending_build(const std::filesystem::path& root,
                                                      const recipe::ProblemTemplate& problem);

}  // namespace joink::packager
