// Tells where pieces land, and so where a line can lie. The generator builds for the clockwise turn
// alone, and mirrors the board for the other.
//
//            input               fallen
//   level 2  . a .      depth 2  . . .      Level x of the input becomes column x of the fallen
//   level 1  . b c      depth 1  d b .      board. A piece's depth is the number of pieces to its
//   level 0  . d e      depth 0  e c a      right. So the fallen board steps down to the right.
//                       level    0 1 2
#pragma once

#include <optional>
#include <vector>

#include "generator/request.hpp"

namespace joink {

// A spot is a cell of the fallen board.
struct Spot {
  int level = 0;
  int depth = 0;

  bool operator==(const Spot&) const = default;
};

// Gives the step from one spot of a line to the next, which goes to the right or upwards.
Spot step_of(Direction direction);

// A line may start at any spot of this rectangle, which includes both corners.
struct Starts {
  Spot low;
  Spot high;
};

struct LineShape {
  Direction direction = Direction::Horizontal;
  int length = 0;
  std::optional<Touch> touch;
  // A winning line must not be straight before the turn. Nothing moves in full rows, so it cannot
  // lie wholly in them.
  bool wins = true;
};

// Finds where the line may start on a board of size n with pieces in only `width` columns.
std::optional<Starts> starts_for(const LineShape& shape, int n, int width);

// Tells how many columns may hold pieces.
int usable_width(const Request& request, int n);

Direction mirror(Direction direction);
Touch mirror(Touch touch);
Board mirror(const Board& board);

// Gives the request whose boards, when mirrored, meet `request` under the other turn.
Request mirror(Request request);

// Tells whether a line on a fallen board of size n touches the edges that `touch` names.
bool touches(const Streak& line, Touch touch, int n);

}  // namespace joink
