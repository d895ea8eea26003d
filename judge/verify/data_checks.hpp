// The checks of a package's tests against its own validators.
#pragma once

#include "common/cli/progress.hpp"
#include "judge/program/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// Adds each check of the package in `findings` as soon as it is done. Throws Error if a validator
// cannot be built.
void check_data(const Host& host, const cli::OnProgress& on_progress, Findings& findings);

}  // namespace joink::judge
