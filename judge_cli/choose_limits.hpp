// Settles the limits under which the user's own submissions run.
#pragma once

#include "common/cli/progress.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// Records them in the findings. A fault among the package's example submissions is only a warning,
// since it must not keep the user's from being judged.
void choose_limits(const Host& host, const Package& whole, const cli::OnProgress& on_progress,
                   Findings& findings);

}  // namespace joink::judge
