// Plays a game between two players who drop at random, but never complete a line.
#pragma once

#include "common/board/board.hpp"
#include "common/random/random.hpp"

namespace joink {

// Either colour starts. The game ends after `pieces` drops, or sooner if a player has no move.
Board play_randomly(int n, int k, int pieces, Random& random);

}  // namespace joink
