// What find and replay tell their user. Other people's bytes are escaped in all of it.
#pragma once

#include <string>

#include "stress/find.hpp"

namespace joink::stress {

// The problem's own account of the failure, and then the end of the program's standard error.
std::string describe_failure(const problem::Problem& problem, const problem::Failure& failure);

std::string describe_finding(const problem::Problem& problem, const std::string& submission,
                             const Finding& finding);

}  // namespace joink::stress
