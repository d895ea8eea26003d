// `joink-judge verify`, for the packager's own use.
#pragma once

#include <filesystem>

#include "common/cli/progress.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::packager {

// A fault of the judge or the host is thrown as an Error, so every surprise in the report is the
// package's.
judge::Findings verify_package(const judge::Host& host, judge::Package package,
                               const cli::OnProgress& on_progress);

// Does the same for a set of the built-in problem, and shows progress on a terminal.
judge::Findings verify_problem_set(const std::filesystem::path& root,
                                   const judge::Settings& settings);

}  // namespace joink::packager
