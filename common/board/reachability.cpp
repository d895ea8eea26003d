#include "common/board/reachability.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "common/board/drop_search.hpp"

namespace joink {
namespace {

// The first stage takes pieces off row by row, many at a time, and never goes back. It proves most
// boards reachable in less time than they take to read.
class RowPeeler {
 public:
  explicit RowPeeler(Bitboard board) : board_(std::move(board)) {}

  bool empties_board(Cell last_dropped) {
    turn_ = last_dropped;
    for (top_ = 0; top_ < board_.red.size(); top_ += board_.words) {
      if (!clear_top_row()) return false;
    }
    return true;
  }

 private:
  // Nothing covers the top row, so its pairs of one red and one blue piece come off in any order.
  // The pieces that are left over alternate with pieces of the scarce colour from further down.
  // Any will do that only the top row covers, because the pieces that cover them can go first.
  bool clear_top_row() {
    int red = 0;
    int blue = 0;
    for (std::size_t i = top_; i < top_ + board_.words; ++i) {
      red += count_bits(board_.red[i]);
      blue += count_bits(board_.blue[i]);
    }
    const Cell scarce = red > blue ? Cell::Blue : Cell::Red;
    int wanted = std::abs(red - blue);
    if (wanted > 0) {
      // If the scarce colour moves first and has no piece in the row, it needs one that lies open.
      const bool moves_first = turn_ == scarce;
      const bool starts_below = moves_first && std::min(red, blue) == 0;
      if (starts_below && !take_from_below(scarce, 1)) return false;
      wanted -= starts_below || !moves_first ? 1 : 0;
      turn_ = scarce;
    }
    for (std::size_t i = top_; i < top_ + board_.words; ++i) board_.red[i] = board_.blue[i] = 0;
    return take_from_below(scarce, wanted);
  }

  // Takes `count` pieces of one colour from under the top row, the highest open ones first.
  bool take_from_below(Cell colour, int count) {
    std::vector<Word>& own = board_.of(colour);
    for (std::size_t i = top_ + board_.words; count > 0 && i < own.size(); ++i) {
      const Word covered = board_.occupied(i - board_.words);
      Word open = own[i] & ~covered;
      for (; count > 0 && open != 0; --count) open &= open - 1;
      own[i] &= covered | open;
    }
    return count == 0;
  }

  Bitboard board_;
  std::size_t top_ = 0;  // This is the first word of the highest row that may hold pieces.
  Cell turn_ = Cell::Red;
};

}  // namespace

Reachability decide_reachability(const Bitboard& board, std::int64_t budget,
                                 const Checkpoint& checkpoint) {
  const int lead = board.count(Cell::Red) - board.count(Cell::Blue);
  std::vector<Cell> last_dropped;
  if (lead == 0 || lead == 1) last_dropped.push_back(Cell::Red);
  if (lead == 0 || lead == -1) last_dropped.push_back(Cell::Blue);
  if (last_dropped.empty()) return Reachability::Unreachable;
  for (const Cell colour : last_dropped) {
    if (RowPeeler(board).empties_board(colour)) return Reachability::Reachable;
  }
  return search_for_drops(board, last_dropped, budget, checkpoint);
}

}  // namespace joink
