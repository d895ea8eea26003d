// Brings a package up to date with the files that the setter edits.
//
// All is made and checked before the first file changes, and data/ changes in one step, so a build
// that fails or is killed leaves the earlier data whole. If a file that no build made, or that was
// edited since, is in the way, an Error names it, and nothing changes.
#pragma once

#include <filesystem>

#include "judge/package/files/values.hpp"
#include "packager/build/changes.hpp"
#include "packager/build/context.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// `problem` builds the package if it is a set of that built-in problem.
Changes build(const std::filesystem::path& root, const recipe::ProblemTemplate& problem,
              const BuildContext& context, judge::Warnings& warnings);

// Says what a build would change, and runs none of the package's programs. Where only they could
// tell, the change is "data/". A package whose data does not come from our build has no changes.
Changes pending_changes(const std::filesystem::path& root, const recipe::ProblemTemplate& problem);

}  // namespace joink::packager
