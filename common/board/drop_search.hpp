// The second stage of reachability.hpp: a complete depth-first search.
#pragma once

#include <vector>

#include "common/board/reachability.hpp"

namespace joink {

// `last_dropped` lists the colours that the piece counts allow to have moved last.
Reachability search_for_drops(const Bitboard& board, const std::vector<Cell>& last_dropped,
                              std::int64_t budget, const Checkpoint& checkpoint);

}  // namespace joink
