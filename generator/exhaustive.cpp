#include "generator/exhaustive.hpp"

#include <cstdlib>

#include "common/board/legality.hpp"

namespace joink {
namespace {

// Visits every way to go on from the free cell `at`, and leaves the board as it found it.
void extend(Board& board, Position at, const std::function<void(const Board&)>& visit) {
  if (at.column == board.size()) {
    visit(board);
    return;
  }
  extend(board, {board.size() - 1, at.column + 1}, visit);
  if (at.row < 0) return;
  for (const Cell colour : {Cell::Red, Cell::Blue}) {
    board.set(at, colour);
    extend(board, {at.row - 1, at.column}, visit);
  }
  board.set(at, Cell::Empty);
}

}  // namespace

void for_each_settled_board(int n, const std::function<void(const Board&)>& visit) {
  Board board(n);
  extend(board, {n - 1, 0}, visit);
}

void for_each_legal_case(int n, int k, const std::function<void(const Case&)>& visit) {
  Case test{.k = k};
  for_each_settled_board(n, [&](const Board& board) {
    // Most boards are unbalanced, and this says so sooner.
    if (std::abs(board.count(Cell::Red) - board.count(Cell::Blue)) > 1) return;
    test.board = board;
    if (is_legal(test)) visit(test);
  });
}

}  // namespace joink
