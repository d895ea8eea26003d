// Builds a board to order: plant the wanted lines on the fallen board, choose column heights that
// put pieces there, colour the rest without making other lines, and play the game that builds it.
#pragma once

#include <optional>

#include "common/random/random.hpp"
#include "generator/request.hpp"

namespace joink {

// Returns a legal board that meets `request`, or nothing if every attempt fails.
// why_impossible must have found no reason against it.
std::optional<Case> construct(const Request& request, int n, int k, Random& random, int attempts);

}  // namespace joink
