// The checks of a package's tests against its own validators.
#pragma once

#include "common/cli/progress.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"
#include "judge/verify/selection.hpp"

namespace joink::judge {

// Checks the selected tests of `package`, and adds each check to `findings` as soon as it is done.
// Throws Error if a validator cannot be built.
void check_data(const Host& host, const Package& package, const Selection& selection,
                const cli::OnProgress& on_progress, Findings& findings);

}  // namespace joink::judge
