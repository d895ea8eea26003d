#include "solver/portable.hpp"

#include <algorithm>

#include "common/board/bitboard.hpp"

namespace joink {
namespace {

// Moves the bits of `pieces` down until no gap is left below them, and the bits of `red`, a subset,
// along with them. Each piece moves by the number of gaps below it. Round i moves those for which
// that number has bit i set, as told by the parity of a mask that keeps every 2^i-th gap.
void close_gaps(Word& pieces, Word& red) {
  Word gaps = ~pieces << 1U;
  for (unsigned distance = 1; gaps != 0; distance *= 2) {
    Word odd = gaps ^ gaps << 1U;
    odd ^= odd << 2U;
    odd ^= odd << 4U;
    odd ^= odd << 8U;
    odd ^= odd << 16U;
    odd ^= odd << 32U;
    gaps &= ~odd;
    pieces = (pieces & ~odd) | (pieces & odd) >> distance;
    red = (red & ~odd) | (red & odd) >> distance;
  }
}

// Adds `bits` to a row, with bit 0 at `column`. They must fit.
void place(Word bits, Word* row, int column) {
  const int offset = column % word_bits;
  if (bits != 0) row[column / word_bits] |= bits << offset;
  const Word spill = offset == 0 ? 0 : bits >> (word_bits - offset);
  if (spill != 0) row[column / word_bits + 1] |= spill;
}

// Overwrites `slid`, which has the shape of `board`.
void slide(const Bitboard& board, int n, bool to_the_right, Bitboard& slid) {
  std::fill(slid.red.begin(), slid.red.end(), 0);
  std::fill(slid.blue.begin(), slid.blue.end(), 0);
  for (std::size_t row = 0; row < board.red.size(); row += board.words) {
    int column = to_the_right ? n : 0;
    for (int word = 0; to_the_right && word < board.words; ++word) {
      column -= count_bits(board.occupied(row + word));
    }
    for (int word = 0; word < board.words; ++word) {
      Word pieces = board.occupied(row + word);
      Word red = board.red[row + word];
      const bool has_gaps = (pieces & (pieces + 1)) != 0;
      if (has_gaps) close_gaps(pieces, red);
      place(red, &slid.red[row], column);
      place(pieces & ~red, &slid.blue[row], column);
      column += count_bits(pieces);
    }
  }
}

}  // namespace

Outcome solve_portably(const Case& test, Rotation rotation) {
  const Bitboard board(test.board);
  Bitboard slid = board;
  Outcome outcome = Outcome::Neither;
  for (const bool to_the_right : {true, false}) {
    if (rotation == (to_the_right ? Rotation::Counterclockwise : Rotation::Clockwise)) continue;
    slide(board, test.board.size(), to_the_right, slid);
    outcome = outcome | winners(slid, test.k);
  }
  return outcome;
}

}  // namespace joink
