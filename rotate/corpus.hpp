// The endless series of legal input files that a search tries. File i depends on the seed, the
// limits and i alone.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/board/board.hpp"
#include "common/board/limits.hpp"

namespace joink::rotate_problem {

using Cases = std::vector<Case>;  // These make one input file.

// Files that are made when they are needed, by any thread.
struct FileSeries {
  std::size_t count;
  std::function<Cases(std::size_t index)> file;
};

struct Corpus {
  std::uint64_t seed = 0;
  InputLimits limits = large_limits;
  Rotation rotation = Rotation::Clockwise;
  int max_k = widest_limits.max_n;  // This bounds only the sampled files.

  // Every other file holds exhaustive small boards, while they last. The rest are sampled.
  Cases file(std::size_t index) const;

  // Boards of mixed sizes from every targeted family and from random play.
  Cases sampled_file(std::size_t index) const;

  // Every legal board of one size with N <= 4, in an order that spreads each file over all kinds.
  FileSeries every_board(int n, int k) const;

  // Those of them that have fewer pieces than this, from the fewest up.
  FileSeries boards_with_fewer_pieces(int n, int k, int pieces) const;

  // The largest N for which the first `files` files hold every legal board; 0 if there is none.
  int exhausted_by(std::size_t files) const;
};

}  // namespace joink::rotate_problem
