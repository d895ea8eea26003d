// Makes a coloured skyline reachable, by playing a game that builds it.
#pragma once

#include "generator/colouring.hpp"

namespace joink {

// Drops every piece, the colours alternating. Where no column offers the colour whose turn it is,
// a piece is flipped if it may be. Success is the proof of reachability.
//
// This never asks the validator's search, which is therefore free to improve without changing the
// boards that a seed gives.
bool replay(Colouring& colouring, Random& random);

}  // namespace joink
