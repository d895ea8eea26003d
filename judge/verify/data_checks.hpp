// The checks of a package's tests against its own validators.
#pragma once

#include <functional>

#include "common/cli/progress.hpp"
#include "judge/jury/jury.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"
#include "judge/verify/selection.hpp"

namespace joink::judge {

// An audit looks for weak spots in the jury itself. It needs the search, which stands above the
// judge, so the caller brings it.
using Audit = std::function<Warnings(const Host&, const Jury&)>;

// Checks the selected tests of `package`, and adds each check to `findings` as soon as it is done.
// The audit needs all the tests, and is left out if only some are selected. Throws Error if a
// validator cannot be built.
void check_data(const Host& host, const Package& package, const Selection& selection,
                const cli::OnProgress& on_progress, Findings& findings, const Audit& audit = {});

}  // namespace joink::judge
