#include "solver/reference.hpp"

namespace joink {
namespace {

Board slide(const Board& board, bool to_the_right) {
  const int n = board.size();
  const auto from_wall = [&](int distance) { return to_the_right ? n - 1 - distance : distance; };
  Board slid(n);
  for (int row = 0; row < n; ++row) {
    int pieces = 0;
    for (int distance = 0; distance < n; ++distance) {
      const Cell cell = board.at({row, from_wall(distance)});
      if (cell != Cell::Empty) slid.set({row, from_wall(pieces++)}, cell);
    }
  }
  return slid;
}

bool starts_line(const Board& board, int k, Position start, Position move) {
  const auto matches = [&](int steps) {
    const Position at{start.row + steps * move.row, start.column + steps * move.column};
    return board.contains(at) && board.at(at) == board.at(start);
  };
  // A run is walked only from its first piece, which keeps the time linear.
  if (matches(-1)) return false;
  int steps = 1;
  while (steps < k && matches(steps)) ++steps;
  return steps == k;
}

Outcome walk(const Board& board, int k) {
  Outcome outcome = Outcome::Neither;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      const Cell cell = board.at({row, column});
      if (cell == Cell::Empty) continue;
      for (const Position move :
           {Position{0, 1}, Position{1, 0}, Position{1, 1}, Position{1, -1}}) {
        if (starts_line(board, k, {row, column}, move)) outcome = outcome | win_for(cell);
      }
    }
  }
  return outcome;
}

}  // namespace

Outcome solve_by_reference(const Case& test, Rotation rotation) {
  Outcome outcome = Outcome::Neither;
  if (rotation != Rotation::Counterclockwise) outcome = walk(slide(test.board, true), test.k);
  if (rotation != Rotation::Clockwise) outcome = outcome | walk(slide(test.board, false), test.k);
  return outcome;
}

}  // namespace joink
