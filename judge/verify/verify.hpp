// The regression check for a package: its tests against its validators, and its example
// submissions against what it expects of them.
#pragma once

#include "judge/grading/grade.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

struct VerifyOptions {
  bool all_tests = false;  // Go on in a group after a timeout.
  cli::OnProgress on_progress;
};

// The package is sound if the report's surprises() is empty. Where neither the package nor the
// host's settings give a time limit, it follows from the accepted submissions, as the format says.
// Throws Error if a validator cannot be built.
Findings verify(const Host& host, Package package, const VerifyOptions& options = {});

}  // namespace joink::judge
