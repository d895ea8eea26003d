// Makes a counterexample a permanent test: literal boards in the package's plan, and the files that
// the plan gives for them. The rest of the plan, comments included, stays as it was written.
#pragma once

#include <filesystem>
#include <string>

#include "problem/problem.hpp"
#include "rotate/corpus.hpp"

namespace joink::rotate_problem {

// The test joins the scored group with the tightest limits that admit it.
problem::Adoption adopt_into_plan(const std::filesystem::path& package, const Cases& cases,
                                  const std::string& name, const std::string& purpose);

}  // namespace joink::rotate_problem
