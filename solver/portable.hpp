// Runs the reference algorithm on bitboards, for any N and any processor.
#pragma once

#include "common/board/board.hpp"

namespace joink {

Outcome solve_portably(const Case& test, Rotation rotation);

}  // namespace joink
