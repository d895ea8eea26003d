// Makes a counterexample a permanent test: literal boards in the package's plan, and the files that
// the plan gives for them. The rest of the plan, comments included, stays as it was written.
#pragma once

#include <filesystem>
#include <string>

#include "rotate/corpus.hpp"
#include "search/problem/problem.hpp"

namespace joink::rotate_problem {

// The test joins the named group, or else the scored one with the tightest limits that admit it.
search::Adoption adopt_into_plan(const std::filesystem::path& package,
                                 const std::optional<std::string>& named_group, const Cases& cases,
                                 const std::string& name, const std::string& purpose);

}  // namespace joink::rotate_problem
