// Follows the rules literally: turn the board, let the pieces fall, look for lines. Nothing here
// is shared with the solver's shortcut, so that each is a check on the other.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "common/board/board.hpp"

namespace joink {

// Rising is / and falling is \ as one reads from left to right.
enum class Direction { Horizontal, Vertical, Rising, Falling };
inline constexpr Names<Direction, 4> direction_names{
    {"horizontal", "vertical", "rising", "falling"}};

// Gives the position `steps` cells further to the right, or further down for Vertical.
constexpr Position advance(Position from, Direction direction, int steps) {
  constexpr std::array<Position, 4> moves = {{{0, 1}, {1, 0}, {-1, 1}, {1, 1}}};
  const Position move = moves[static_cast<std::size_t>(direction)];
  return {from.row + move.row * steps, from.column + move.column * steps};
}

// A streak is pieces of one colour that stand next to each other in a straight line.
struct Streak {
  Cell colour = Cell::Empty;
  Position start;
  Direction direction = Direction::Horizontal;
  int length = 0;

  Position at(int index) const { return advance(start, direction, index); }
};

// Lists the single turns that `rotation` allows, which for Either are both.
std::vector<Rotation> turns_of(Rotation rotation);

// `turn` must not be Either.
Board rotate(const Board& board, Rotation turn);
Board apply_gravity(Board board);
inline Board fallen_board(const Board& board, Rotation turn) {
  return apply_gravity(rotate(board, turn));
}

// Visits each run of `k` or more that cannot be made longer, in time linear in the cells.
void for_each_line(const Board& board, int k, const std::function<void(const Streak&)>& visit);
std::vector<Streak> find_lines(const Board& board, int k);

// Finds who has a line on the board as it stands.
Outcome winners(const Board& board, int k);

Outcome solve_literally(const Case& test, Rotation rotation);

}  // namespace joink
