// Says what a problem's input is, in the notation of constraints: as given, or as far as joink can
// learn it from the examples and from the validator.
#pragma once

#include <string>

#include "judge/program/host/host.hpp"
#include "search/problem/options.hpp"

namespace joink::search {

// It runs no solution. Throws BrokenExample if an example breaks the constraints that were given.
std::string state_input(const judge::Host& host, ProblemOptions options, judge::Seconds time);

}  // namespace joink::search
