// Polygon leaves generated tests, and all answers, out of its standard packages. This makes them in
// a temporary folder, with the package's own generators and its main solution, in the sandbox.
#pragma once

#include <filesystem>

#include "common/cli/progress.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

// This is load_package for a caller that has a host. It throws Error if a test cannot be made.
Package load_package(const Host& host, const std::filesystem::path& folder_or_zip,
                     const cli::OnProgress& on_progress = {});

// Does only the making, for a package that is open.
void make_missing_tests(const Host& host, Package& package, const cli::OnProgress& on_progress);

}  // namespace joink::judge
