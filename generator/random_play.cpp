#include "generator/random_play.hpp"

#include <algorithm>
#include <numeric>

#include "common/cli/interrupt.hpp"
#include "generator/grid.hpp"

namespace joink {

Board play_randomly(int n, int k, int pieces, Random& random) {
  Board board(n);
  Grid grid(n);
  std::vector<int> heights(n, 0);
  std::vector<int> open(n);  // In these columns, at least one colour may still drop.
  std::iota(open.begin(), open.end(), 0);
  const auto allows = [&](int column, Cell colour) {
    return std::ranges::none_of(grid.steps(), [&](int step) {
      return grid.completes_line(grid.index(heights[column], column), step, colour, k);
    });
  };
  const auto close = [&](std::size_t slot) {
    open[slot] = open.back();
    open.pop_back();
  };

  Cell turn = random.coin() ? Cell::Red : Cell::Blue;
  // The first `refused` open columns were tried in this turn.
  for (std::size_t refused = 0; pieces > 0 && refused < open.size();) {
    cli::throw_if_interrupted();
    const std::size_t slot = refused + random.below(open.size() - refused);
    const int column = open[slot];
    if (allows(column, turn)) {
      grid[grid.index(heights[column], column)] = turn;
      board.set({n - 1 - heights[column], column}, turn);
      if (++heights[column] == n) close(slot);
      turn = opponent(turn);
      refused = 0;
      --pieces;
    } else if (allows(column, opponent(turn))) {
      std::swap(open[slot], open[refused++]);
    } else {
      close(slot);
    }
  }
  return board;
}

}  // namespace joink
