// Searches depth-first for an order of drops, on boards that peeling row by row cannot decide.
#pragma once

#include <vector>

#include "common/board/reachability.hpp"

namespace joink {

// `last_dropped` lists the colours that the piece counts allow to have moved last.
Reachability search_for_drops(const Bitboard& board, const std::vector<Cell>& last_dropped,
                              std::int64_t budget, const Checkpoint& checkpoint);

}  // namespace joink
