// The single-file validator and checker, with a plan's limits and turn built in: not every contest
// system can pass them arguments.
#pragma once

#include <string>

#include "generator/plan.hpp"

namespace joink::rotate_problem {

enum class Convention { Icpc, Testlib };

std::string validator_source(const Plan& plan, Convention convention);
std::string checker_source(const Plan& plan, Convention convention);

}  // namespace joink::rotate_problem
