// Tells a setter early what an export would refuse.
#pragma once

#include <filesystem>

#include "judge/package/files/values.hpp"
#include "judge/program/host/host.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// Returns a sentence for the first thing that each target would refuse. It reads no secret test,
// compiles nothing, and throws no Error.
judge::Warnings export_refusals(const judge::Host& host, const std::filesystem::path& root,
                                const recipe::ProblemTemplate& built_in);

}  // namespace joink::packager
