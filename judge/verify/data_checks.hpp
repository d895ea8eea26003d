// The checks of a package's tests against its own validators.
#pragma once

#include <vector>

#include "common/cli/progress.hpp"
#include "judge/program/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// Throws Error if a validator cannot be built.
std::vector<Check> check_data(const Host& host, const Package& package, Warnings& warnings,
                              const cli::OnProgress& on_progress);

}  // namespace joink::judge
