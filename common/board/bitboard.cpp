#include "common/board/bitboard.hpp"

#include <algorithm>

namespace joink {
namespace {

// Eight characters, the first in the low byte. Compilers make one load of this.
Word load_eight(const char* cells) {
  const auto byte = [&](unsigned i) { return Word{static_cast<unsigned char>(cells[i])} << 8 * i; };
  return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
}

// Bit number `bit` of each of eight bytes, side by side.
Word gather_bit(Word bytes, unsigned bit) {
  return (bytes >> bit & 0x0101010101010101U) * 0x0102040810204080U >> 56U;
}

// Of '.', 'B' and 'R', both pieces have bit 6 set, and only 'R' has bit 4.
constexpr unsigned piece_bit = 6;
constexpr unsigned red_bit = 4;

// Word `word` of a row after it has moved `shift` columns towards column 0, or away if negative.
Word shifted_word(const Word* row, int words, int word, int shift) {
  const int first = (word + words) * word_bits + shift;  // Raised by a row, so as to be positive.
  const int index = first / word_bits - words;
  const int offset = first % word_bits;
  const auto at = [&](int i) { return i >= 0 && i < words ? row[i] : 0; };
  return offset == 0 ? at(index) : at(index) >> offset | at(index + 1) << (word_bits - offset);
}

// Keeps the bits of the first `rows` rows that have another bit `down` rows below and `across`
// columns to the right. Returns whether any is left.
bool keep_followed(std::vector<Word>& bits, int rows, int words, int down, int across) {
  Word left = 0;
  if (words == 1) {
    const int towards = std::max(across, 0);
    const int away = std::max(-across, 0);
    for (int row = 0; row < rows; ++row) left |= bits[row] &= bits[row + down] >> towards << away;
    return left != 0;
  }
  for (int row = 0; row < rows; ++row) {
    const Word* const below = &bits[static_cast<std::size_t>(row + down) * words];
    for (int word = 0; word < words; ++word) {
      left |= bits[row * words + word] &= shifted_word(below, words, word, across);
    }
  }
  return left != 0;
}

// Run doubling: where runs of L start, and again S <= L cells on, a run of L + S starts.
bool has_run(std::vector<Word>& starts, int rows, int words, int k, Position move) {
  for (int length = 1; length < k;) {
    const int step = std::min(length, k - length);
    rows -= step * move.row;
    if (!keep_followed(starts, rows, words, step * move.row, step * move.column)) return false;
    length += step;
  }
  return true;
}

}  // namespace

Bitboard::Bitboard(const Board& board) : words((board.size() + word_bits - 1) / word_bits) {
  const int n = board.size();
  red.reserve(static_cast<std::size_t>(n) * words);
  blue.reserve(red.capacity());
  for (int row = 0; row < n; ++row) {
    const char* const cells = board.row(row).data();  // NOLINT(*-stringview-data-usage): padded.
    Word any = 0;
    for (int first = 0; first < n; first += word_bits) {
      const int count = std::min(word_bits, n - first);
      Word pieces = 0;
      Word reds = 0;
      for (int i = 0; i < count; i += 8) {
        const Word eight = load_eight(cells + first + i);
        pieces |= gather_bit(eight, piece_bit) << i;
        reds |= gather_bit(eight, red_bit) << i;
      }
      pieces &= low_bits(count);
      red.push_back(pieces & reds);
      blue.push_back(pieces & ~reds);
      any |= pieces;
    }
    if (any != 0 || rows > 0) {
      ++rows;
    } else {
      red.clear();
      blue.clear();
    }
  }
}

int Bitboard::count(Cell colour) const {
  int pieces = 0;
  for (const Word word : colour == Cell::Red ? red : blue) pieces += count_bits(word);
  return pieces;
}

Outcome winners(const Bitboard& board, int k) {
  std::vector<Word> starts;
  const auto has_line = [&](const std::vector<Word>& pieces) {
    for (const Position move : {Position{0, 1}, Position{1, 0}, Position{1, 1}, Position{1, -1}}) {
      if (move.row == 1 && board.rows < k) break;
      starts = pieces;
      if (has_run(starts, board.rows, board.words, k, move)) return true;
    }
    return false;
  };
  return outcome_of(has_line(board.red), has_line(board.blue));
}

}  // namespace joink
