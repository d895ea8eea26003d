// What find and replay tell their user. Other people's bytes are escaped in all of it.
#pragma once

#include <string>

#include "search/problem/find.hpp"

namespace joink::stress {

// It has colours if standard output takes them.
std::string describe_failure(const search::Problem& problem, const search::Failure& failure);

std::string describe_finding(const search::Problem& problem, const std::string& submission,
                             const search::Finding& finding);

// A table of what each strategy and each shrinking pass has done.
std::string describe_statistics(const search::Finding& finding);

}  // namespace joink::stress
