// Says what a package still lacks before it is ready for a contest. None of it is a surprise.
#pragma once

#include <string>
#include <vector>

#include "judge/jury/example_submissions.hpp"

namespace joink::judge {

// Returns names such as "statement" and "slow submission". docs/verifying.md lists them all.
std::vector<std::string> missing_parts(const Package& package,
                                       const std::vector<ExampleSubmission>& examples);

}  // namespace joink::judge
