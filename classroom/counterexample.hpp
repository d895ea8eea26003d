// Looks for small inputs that students' programs fail. The search starts from the samples alone,
// because a secret test that has been shrunk still gives some of itself away.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/cli/progress.hpp"
#include "search/problem/problem.hpp"

namespace joink::judge {

struct Counterexample {
  std::string account;  // It is empty if none was found that is safe to show.
  std::string fault;    // If it is not empty, it says why the program could not be searched.
};

// Returns one result for each program. They are searched side by side, and copies only once. Throws
// Error if the problem cannot be searched.
std::vector<Counterexample> find_counterexamples(Settings settings, search::ProblemOptions options,
                                                 const search::BuiltInProblem& built_in,
                                                 const std::vector<const Sources*>& programs,
                                                 const cli::OnProgress& on_progress);

}  // namespace joink::judge
