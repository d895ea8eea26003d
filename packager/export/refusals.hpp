// Tells a setter early what an export would refuse.
#pragma once

#include <filesystem>

#include "judge/package/values.hpp"
#include "judge/program/host.hpp"
#include "problem/problem_template.hpp"

namespace joink::packager {

// Returns a sentence for the first thing that each target would refuse. It reads no secret test,
// compiles nothing, and throws no Error.
judge::Warnings export_refusals(const judge::Host& host, const std::filesystem::path& root,
                                const problem::ProblemTemplate& built_in);

}  // namespace joink::packager
