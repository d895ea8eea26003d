// Where pieces land, and so where a line can lie. The generator builds for the clockwise turn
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

// A cell of the fallen board.
struct Spot {
  int level = 0;
  int depth = 0;

  bool operator==(const Spot&) const = default;
};

// From one spot of a line to the next: to the right, or upwards.
Spot step_of(Direction direction);

// The first spots that a line may have: a rectangle, both corners included.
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

// On a board of size n whose pieces all stand in the first `width` columns.
std::optional<Starts> starts_for(const LineShape& shape, int n, int width);

// How many columns may hold pieces.
int usable_width(const Request& request, int n);

Direction mirror(Direction direction);
Touch mirror(Touch touch);
Board mirror(const Board& board);

// The request whose boards, mirrored, meet `request` under the other turn.
Request mirror(Request request);

// Whether a line on a fallen board of size n does as `touch` says.
bool touches(const Streak& line, Touch touch, int n);

}  // namespace joink
