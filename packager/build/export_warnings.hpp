// Tells the setter, after a build, what an export of the package would refuse.
#pragma once

#include <filesystem>

#include "judge/package/files/values.hpp"
#include "recipe/build/context.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// Finding out takes far longer than a build with nothing to do, so the warnings stay in the user's
// cache until a file of the package changes.
void warn_of_refusals(const std::filesystem::path& root, const recipe::ProblemTemplate& problem,
                      const recipe::BuildContext& context, judge::Warnings& warnings);

}  // namespace joink::packager
