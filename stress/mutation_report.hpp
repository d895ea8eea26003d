// What mutate tells people and programs. Other people's bytes are escaped in both.
#pragma once

#include <string>

#include "stress/finding_report.hpp"
#include "stress/mutate.hpp"

namespace joink::stress {

std::string describe_mutants(const search::Problem& problem, const MutationReport& report);

// docs/formats.md describes it.
std::string mutants_as_json(const MutationReport& report);

}  // namespace joink::stress
