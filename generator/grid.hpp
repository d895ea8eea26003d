// Keeps cells in one array with an empty border, so that walking a line needs no bounds checks.
#pragma once

#include <array>
#include <vector>

#include "common/board/board.hpp"

namespace joink {

class Grid {
 public:
  explicit Grid(int n)
      : stride_(n + 1), cells_(static_cast<std::size_t>(n + 3) * stride_, Cell::Empty) {}

  std::size_t size() const { return cells_.size(); }
  int index(int level, int across) const { return (level + 1) * stride_ + across + 1; }
  Cell& operator[](int index) { return cells_[index]; }
  Cell operator[](int index) const { return cells_[index]; }

  // Gives the step to a neighbour along each line. On a fallen board, their order is Direction's.
  std::array<int, 4> steps() const { return {stride_, 1, stride_ + 1, stride_ - 1}; }

  // Counts the pieces of `colour` that follow `index`, one `step` apart.
  int reach(int index, int step, Cell colour) const {
    int count = 0;
    for (index += step; cells_[index] == colour; index += step) ++count;
    return count;
  }

  // Tells whether a piece of `colour` at `index` would stand in a line of k.
  bool completes_line(int index, int step, Cell colour, int k) const {
    return reach(index, step, colour) + reach(index, -step, colour) + 1 >= k;
  }

 private:
  int stride_;
  std::vector<Cell> cells_;
};

}  // namespace joink
