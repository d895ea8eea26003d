#include "common/board/bitboard.hpp"

#include <algorithm>

namespace joink {
namespace {

// Reads eight characters, the first into the low byte. Compilers make one load of this.
Word load_eight(const char* cells) {
  const auto byte = [&](unsigned i) { return Word{static_cast<unsigned char>(cells[i])} << 8 * i; };
  return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
}

// Puts bit number `bit` of each of eight bytes side by side.
Word gather_bit(Word bytes, unsigned bit) {
  return (bytes & 0x0101010101010101U << bit) * (0x0102040810204080U >> bit) >> 56U;
}

// Of '.', 'B' and 'R', both pieces have bit 6 set, and only 'R' has bit 4.
constexpr unsigned piece_bit = 6;
constexpr unsigned red_bit = 4;

struct RowWord {
  Word red = 0;
  Word blue = 0;
};

// Reads `count` cells, which is at most a word's worth, and up to seven bytes beyond them.
RowWord read_word(const char* cells, int count) {
  Word pieces = 0;
  Word reds = 0;
  for (int i = (count - 1) / 8 * 8; i >= 0; i -= 8) {
    const Word eight = load_eight(cells + i);
    pieces = pieces << 8U | gather_bit(eight, piece_bit);
    reds = reds << 8U | gather_bit(eight, red_bit);
  }
  pieces &= low_bits(count);
  return {pieces & reds, pieces & ~reds};
}

// Counts the empty rows at the top of the board.
int count_empty_rows(const Board& board) {
  // Neither '.' nor a line feed has the bit that marks a piece.
  const std::string_view text = board.text();
  std::size_t i = 0;
  while (i + 8 <= text.size() && (load_eight(&text[i]) & 0x0101010101010101U << piece_bit) == 0) {
    i += 8;
  }
  while (i < text.size() && (text[i] == '.' || text[i] == '\n')) ++i;
  return static_cast<int>(i / (board.size() + 1));
}

// Gives word `word` of a row that has moved `shift` columns towards column 0, or away if negative.
Word shifted_word(const Word* row, int words, int word, int shift) {
  const int first = (word + words) * word_bits + shift;  // Adding a row keeps this positive.
  const int index = first / word_bits - words;
  const int offset = first % word_bits;
  const auto at = [&](int i) { return i >= 0 && i < words ? row[i] : 0; };
  return offset == 0 ? at(index) : at(index) >> offset | at(index + 1) << (word_bits - offset);
}

// Finds the lines of both colours at once. A link is a piece whose next neighbour in the direction
// has its colour, so a line of k is k - 1 links in a row.
class LineFinder {
 public:
  explicit LineFinder(const Bitboard& board) : board_(board), starts_(board.red.size()) {}

  Outcome winners_along(Position move, int k) {
    if (move.row == 1 && board_.rows < k) return Outcome::Neither;
    rows_ = board_.rows;
    const Word* const red = board_.red.data();
    const Word* const blue = board_.blue.data();
    Word* const starts = starts_.data();
    bool any = narrow(
        move, [&](int i, auto ahead) { return (red[i] & ahead(red)) | (blue[i] & ahead(blue)); });
    // Where a run of L links starts, and another S <= L cells on, a run of L + S starts.
    for (int links = 1; any && links < k - 1;) {
      const int step = std::min(links, k - 1 - links);
      any = narrow({step * move.row, step * move.column},
                   [&](int i, auto ahead) { return starts[i] & ahead(starts); });
      links += step;
    }
    Outcome outcome = Outcome::Neither;
    for (int i = 0; any && i < rows_ * board_.words; ++i) {
      outcome = outcome | outcome_of((starts[i] & red[i]) != 0, (starts[i] & blue[i]) != 0);
    }
    return outcome;
  }

 private:
  // Sets word i of starts_ to keep(i, ahead), where ahead(bits) gives the bits that lie `offset`
  // away from that word's cells. Returns whether any bit is left.
  template <class Keep>
  bool narrow(Position offset, Keep keep) {
    const int rows = rows_ -= offset.row;
    const int words = board_.words;
    Word left = 0;
    const auto narrow_words = [&](int count, auto word_ahead) {
      for (int i = 0; i < count; ++i) {
        left |= starts_[i] = keep(i, [&](const Word* bits) { return word_ahead(bits, i); });
      }
    };
    if (words > 1) {
      narrow_words(rows * words, [&](const Word* bits, int i) {
        const int row_ahead = (i / words + offset.row) * words;
        return shifted_word(&bits[row_ahead], words, i % words, offset.column);
      });
    } else if (offset.column >= 0) {
      narrow_words(rows,
                   [&](const Word* bits, int i) { return bits[i + offset.row] >> offset.column; });
    } else {
      narrow_words(rows,
                   [&](const Word* bits, int i) { return bits[i + offset.row] << -offset.column; });
    }
    return left != 0;
  }

  const Bitboard& board_;
  std::vector<Word> starts_;  // These are the cells at which a run of the length so far starts.
  int rows_ = 0;              // No such run starts below this many rows.
};

}  // namespace

Bitboard::Bitboard(const Board& board)
    : rows(board.size() - count_empty_rows(board)),
      words((board.size() + word_bits - 1) / word_bits),
      red(static_cast<std::size_t>(rows) * words),
      blue(red.size()) {
  const int n = board.size();
  for (int first = 0; first < n; first += word_bits) {
    const int count = std::min(word_bits, n - first);
    std::size_t cell = static_cast<std::size_t>(n - rows) * (n + 1) + first;
    for (std::size_t i = first / word_bits; i < red.size(); i += words, cell += n + 1) {
      const RowWord word = read_word(&board.text()[cell], count);
      red[i] = word.red;
      blue[i] = word.blue;
    }
  }
}

int Bitboard::count(Cell colour) const {
  int pieces = 0;
  for (const Word word : colour == Cell::Red ? red : blue) pieces += count_bits(word);
  return pieces;
}

Outcome winners(const Bitboard& board, int k) {
  LineFinder finder(board);
  Outcome outcome = Outcome::Neither;
  for (const Position move : {Position{0, 1}, Position{1, 0}, Position{1, 1}, Position{1, -1}}) {
    if (outcome != Outcome::Both) outcome = outcome | finder.winners_along(move, k);
  }
  return outcome;
}

}  // namespace joink
