// The regression check for a package: its tests against its validators, and its example
// submissions against what it expects of them.
#pragma once

#include "judge/grading/judging/grade.hpp"
#include "judge/verify/data_checks.hpp"
#include "judge/verify/findings.hpp"
#include "judge/verify/selection.hpp"
#include "judge/verify/shard.hpp"

namespace joink::judge {

struct VerifyOptions {
  Selection selection;
  std::optional<Shard> shard;  // Only this share is done, and `sum_up` is left to the caller.
  bool all_tests = false;      // The rest of a group is run even after a timeout.
  bool keep_partial = false;   // An interrupt gives partial findings, and is not thrown.
  cli::OnProgress on_progress;
  Audit audit;
};

// The package is sound if the findings have no surprises. Where neither the package nor the host's
// settings give a time limit, it is derived. Throws Error if a validator cannot be built.
Findings verify(const Host& host, Package package, const VerifyOptions& options = {});

}  // namespace joink::judge
