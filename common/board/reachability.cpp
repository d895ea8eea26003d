#include "common/board/reachability.hpp"

#include <utility>
#include <vector>

#include "common/board/drop_search.hpp"

namespace joink {
namespace {

// The first stage: takes pieces off row by row, many at a time, and never goes back.
// It proves most boards reachable in less time than they take to read.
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
  // Nothing covers the top row, so its pairs of one red and one blue come off in any order.
  // Each piece of the surplus then alternates with a piece from further down.
  bool clear_top_row() {
    int lead = 0;
    for (std::size_t i = top_; i < top_ + board_.words; ++i) {
      lead += count_bits(board_.red[i]) - count_bits(board_.blue[i]);
    }
    const Cell surplus_colour = lead > 0 ? Cell::Red : Cell::Blue;
    const int surplus = lead > 0 ? lead : -lead;
    keep_surplus(surplus_colour, surplus);
    for (int left = surplus; left > 0; turn_ = opponent(turn_)) {
      if (turn_ == surplus_colour) --left;
      if (!take_highest(turn_)) return false;
    }
    return true;
  }

  // Empties the top row but for `count` pieces of `colour`. Those kept cover their own colour
  // where possible, so that as many of the other as can be are free to pair with them.
  void keep_surplus(Cell colour, int count) {
    std::vector<Word>& own = board_.of(colour);
    std::vector<Word>& other = board_.of(opponent(colour));
    const std::size_t end = top_ + board_.words;
    for (const bool only_useless : {true, false}) {
      for (std::size_t i = top_; i < end; ++i) {
        if (only_useless) other[i] = std::exchange(own[i], 0);  // Borrowed to hold the candidates.
        const Word useful = only_useless && end < own.size() ? other[i + board_.words] : 0;
        for (; count > 0 && (other[i] & ~useful) != 0; --count) {
          const Word piece = lowest_bit(other[i] & ~useful);
          other[i] ^= piece;
          own[i] |= piece;
        }
        if (!only_useless) other[i] = 0;
      }
    }
  }

  bool take_highest(Cell colour) {
    std::vector<Word>& own = board_.of(colour);
    for (std::size_t i = top_; i < own.size(); ++i) {
      const Word covered = i < top_ + board_.words ? 0 : board_.occupied(i - board_.words);
      if (const Word free = own[i] & ~covered; free != 0) {
        own[i] ^= lowest_bit(free);
        return true;
      }
    }
    return false;
  }

  Bitboard board_;
  std::size_t top_ = 0;  // The first word of the highest row that may hold pieces.
  Cell turn_ = Cell::Red;
};

}  // namespace

Reachability decide_reachability(const Bitboard& board, std::int64_t budget) {
  const int lead = board.count(Cell::Red) - board.count(Cell::Blue);
  std::vector<Cell> last_dropped;
  if (lead == 0 || lead == 1) last_dropped.push_back(Cell::Red);
  if (lead == 0 || lead == -1) last_dropped.push_back(Cell::Blue);
  if (last_dropped.empty()) return Reachability::Unreachable;
  for (const Cell colour : last_dropped) {
    if (RowPeeler(board).empties_board(colour)) return Reachability::Reachable;
  }
  return search_for_drops(board, last_dropped, budget);
}

}  // namespace joink
