#include "common/board/rules.hpp"

#include <cassert>

namespace joink {

std::vector<Rotation> turns_of(Rotation rotation) {
  if (rotation == Rotation::Either) return {Rotation::Clockwise, Rotation::Counterclockwise};
  return {rotation};
}

Board rotate(const Board& board, Rotation turn) {
  assert(turn != Rotation::Either);
  const int last = board.size() - 1;
  Board turned(board.size());
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      const Position to =
          turn == Rotation::Clockwise ? Position{column, last - row} : Position{last - column, row};
      turned.set(to, board.at({row, column}));
    }
  }
  return turned;
}

Board apply_gravity(Board board) {
  std::vector<int> lowest_free(board.size(), board.size() - 1);
  for (int row = board.size() - 1; row >= 0; --row) {
    for (int column = 0; column < board.size(); ++column) {
      const Cell piece = board.at({row, column});
      if (piece == Cell::Empty) continue;
      board.set({row, column}, Cell::Empty);
      board.set({lowest_free[column]--, column}, piece);
    }
  }
  return board;
}

void for_each_line(const Board& board, int k, const std::function<void(const Streak&)>& visit) {
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      const Cell colour = board.at({row, column});
      if (colour == Cell::Empty) continue;
      const auto matches = [&](Position at) {
        return board.contains(at) && board.at(at) == colour;
      };
      for (const Direction direction : direction_names.values()) {
        Streak streak{colour, {row, column}, direction, 1};
        if (!matches(streak.at(k - 1)) || matches(streak.at(-1))) continue;
        while (matches(streak.at(streak.length))) ++streak.length;
        if (streak.length >= k) visit(streak);
      }
    }
  }
}

std::vector<Streak> find_lines(const Board& board, int k) {
  std::vector<Streak> lines;
  for_each_line(board, k, [&](const Streak& line) { lines.push_back(line); });
  return lines;
}

Outcome winners(const Board& board, int k) {
  Outcome outcome = Outcome::Neither;
  for_each_line(board, k, [&](const Streak& line) { outcome = outcome | win_for(line.colour); });
  return outcome;
}

Outcome solve_literally(const Case& test, Rotation rotation) {
  Outcome outcome = Outcome::Neither;
  for (const Rotation turn : turns_of(rotation)) {
    outcome = outcome | winners(fallen_board(test.board, turn), test.k);
  }
  return outcome;
}

}  // namespace joink
