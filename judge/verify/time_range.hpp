// The range of time limits that tell a package's accepted submissions from its slow ones.
#pragma once

#include <vector>

#include "judge/verify/example_submissions.hpp"

namespace joink::judge {

// The results in `findings` are those of `examples`, in the same order. Times vary from run to run,
// so a limit that is too near to an end of the range is a warning and not a surprise.
void add_time_range(const std::vector<ExampleSubmission>& examples, Findings& findings);

}  // namespace joink::judge
