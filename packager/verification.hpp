// `joink-judge verify`, for the packager's own use.
#pragma once

#include <filesystem>

#include "judge/program/settings.hpp"
#include "judge/verify/findings.hpp"

namespace joink::packager {

// Shows progress on a terminal. A fault of the judge or the host is thrown as an Error, so every
// surprise in the report is the problem set's.
judge::Findings verify_problem_set(const std::filesystem::path& root,
                                   const judge::Settings& settings);

}  // namespace joink::packager
