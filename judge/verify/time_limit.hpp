// The limits under which a package's submissions run. Where neither the package nor the user states
// a time limit, it follows from the times of the example submissions, as the format says.
#pragma once

#include "common/cli/progress.hpp"
#include "judge/package/package.hpp"
#include "judge/program/host.hpp"

namespace joink::judge {

// The time limit is 10 s where there is nothing to derive one from.
RunLimits limits_for(const Host& host, const Package& package,
                     const cli::OnProgress& on_progress = {});

}  // namespace joink::judge
