// Makes a counterexample a permanent test: literal boards in the package's plan, and the files that
// the plan gives for them. The rest of the plan, comments included, stays as it was written.
#pragma once

#include <filesystem>
#include <string>

#include "stress/subject.hpp"

namespace joink::stress {

struct Adoption {
  std::string test;  // Its path under data/.
  bool is_new;       // If a test has these very cases already, nothing changes.
};

// The test joins the scored group with the tightest limits that admit it. `name` is made fit for a
// file, and gets a number if it is taken.
Adoption adopt(const std::filesystem::path& package, const Cases& cases, const std::string& name,
               const std::string& purpose);

}  // namespace joink::stress
