// Cells in one array with an empty border, so that walking along a line needs no bounds checks.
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

  // Where `across` is depth, these are in the order of Direction.
  std::array<int, 4> steps() const { return {stride_, 1, stride_ + 1, stride_ - 1}; }

  // How many pieces of `colour` follow `index`, one `step` apart.
  int reach(int index, int step, Cell colour) const {
    int count = 0;
    for (index += step; cells_[index] == colour; index += step) ++count;
    return count;
  }

  // Whether a piece of `colour` at `index` would stand in a line of k.
  bool completes_line(int index, int step, Cell colour, int k) const {
    return reach(index, step, colour) + reach(index, -step, colour) + 1 >= k;
  }

 private:
  int stride_;
  std::vector<Cell> cells_;
};

}  // namespace joink
