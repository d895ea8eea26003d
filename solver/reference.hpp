// The reference algorithm never turns the board. Sliding the pieces of each row to the right
// gives the fallen board lying on its side, and sliding them left does so for the other turn.
#pragma once

#include "common/board/board.hpp"

namespace joink {

Outcome solve_by_reference(const Case& test, Rotation rotation);

}  // namespace joink
