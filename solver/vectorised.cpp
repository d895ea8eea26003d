#include "solver/vectorised.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "common/board/bitboard.hpp"
#include "solver/pack_rows.hpp"

namespace joink {
namespace {

// There is a word for each row, and room for what the last vector reads past them.
using Rows = std::array<Word, word_bits + 2 * lanes>;

struct Pieces {
  int rows = 0;  // The empty rows at the top are left out.
  alignas(Lanes) Rows any;
  alignas(Lanes) Rows red;
  alignas(Lanes) Rows gaps;  // It counts the empty cells of each row.
};

JOINK_AVX2 Lanes load(const Rows& rows, int first) {
  Lanes four;
  std::memcpy(&four, &rows[first], sizeof four);
  return four;
}

JOINK_AVX2 void store(Rows& rows, int first, Lanes four) {
  std::memcpy(&rows[first], &four, sizeof four);
}

JOINK_AVX2 bool any_set(Lanes four) {
  return _mm256_testz_si256(as_m256(four), as_m256(four)) == 0;
}

using Bytes [[gnu::vector_size(sizeof(Lanes))]] = char;

JOINK_AVX2 Bytes load(const char* text) {
  Bytes block;
  std::memcpy(&block, text, sizeof block);
  return block;
}

JOINK_AVX2 Word to_bits(Bytes matches) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(matches)));
}

// Marks which of the next 32 characters, or 64 if Wide, are `wanted`.
template <bool Wide>
JOINK_AVX2 Word find_all(const char* text, char wanted) {
  const Word found = to_bits(load(text) == wanted);
  if constexpr (Wide) return found | find_all<false>(text + sizeof(Bytes), wanted) << sizeof(Bytes);
  return found;
}

// Marks which characters are pieces, and clears the byte of `all_cells` for each that is no cell.
template <bool Wide>
JOINK_AVX2 Word find_pieces(const char* text, Bytes* all_cells) {
  const Bytes block = load(text);
  const Bytes pieces = (block | char{'R' ^ 'B'}) == 'R';
  *all_cells &= pieces | (block == '.');
  const Word found = to_bits(pieces);
  if constexpr (Wide) {
    return found | find_pieces<false>(text + sizeof block, all_cells + 1) << sizeof block;
  }
  return found;
}

// Returns whether the text was clean.
template <bool Wide>
JOINK_AVX2 bool read_pieces(const char* text, int n, Pieces& pieces) {
  const Word cells = low_bits(n);
  const char* const end = text + static_cast<std::ptrdiff_t>(n) * (n + 1);
  while (text != end && (~find_all<Wide>(text, '.') & cells) == 0 && text[n] == '\n') text += n + 1;
  std::array<Bytes, 2> all_cells = {~Bytes{}, ~Bytes{}};
  int bad_ends = 0;
  int rows = 0;
  for (; text != end; text += n + 1, ++rows) {
    const Word red = find_all<Wide>(text, 'R') & cells;
    const Word any = find_pieces<Wide>(text, all_cells.data()) & cells;
    bad_ends |= text[n] ^ '\n';
    pieces.any[rows] = any;
    pieces.red[rows] = red;
    pieces.gaps[rows] = static_cast<Word>(n - __builtin_popcountll(any)) % word_bits;
  }
  pieces.rows = rows;
  for (Rows* words : {&pieces.any, &pieces.red, &pieces.gaps}) {
    store(*words, rows, Lanes{});
    store(*words, rows + lanes, Lanes{});
  }
  return bad_ends == 0 &&
         (~(to_bits(all_cells[0]) | to_bits(all_cells[1]) << sizeof(Bytes)) & cells) == 0;
}

JOINK_AVX2 void slide_left(Pieces& pieces) {
  for (int row = 0; row < pieces.rows; row += lanes) {
    Lanes any = load(pieces.any, row);
    Lanes red = load(pieces.red, row);
    if (!any_set(any & (any + 1))) continue;
    pack_rows(any, red);
    store(pieces.any, row, any);
    store(pieces.red, row, red);
  }
}

// Moves rows that were slid left over to the right edge.
JOINK_AVX2 void push_right(Pieces& pieces) {
  for (int row = 0; row < pieces.rows; row += lanes) {
    const Lanes gaps = load(pieces.gaps, row);
    store(pieces.any, row, load(pieces.any, row) << gaps);
    store(pieces.red, row, load(pieces.red, row) << gaps);
  }
}

// Both colours are searched at once. A link is a piece whose neighbour in some direction has its
// colour, so a line is k - 1 links in a row. They are found by run doubling.
JOINK_AVX2 Outcome find_winners(const Pieces& pieces, int k) {
  alignas(Lanes) Rows down;
  alignas(Lanes) Rows down_right;
  alignas(Lanes) Rows down_left;
  Lanes red_lines{};
  Lanes blue_lines{};
  int row = 0;
  for (; row < pieces.rows; row += lanes) {
    const Lanes red = load(pieces.red, row);
    const Lanes blue = load(pieces.any, row) ^ red;
    const Lanes red_below = load(pieces.red, row + 1);
    const Lanes blue_below = load(pieces.any, row + 1) ^ red_below;
    store(down, row, (red & red_below) | (blue & blue_below));
    store(down_right, row, (red & red_below >> 1) | (blue & blue_below >> 1));
    store(down_left, row, (red & red_below << 1) | (blue & blue_below << 1));

    Lanes across = (red & red >> 1) | (blue & blue >> 1);
    for (int links = 1; links < k - 1; links *= 2) {
      across &= across >> std::min(links, k - 1 - links);
    }
    red_lines |= across & red;
    blue_lines |= across & blue;
  }
  for (Rows* links : {&down, &down_right, &down_left}) store(*links, row, Lanes{});

  // Runs can start in the first `starts` rows. Later rows of a vector end up as zero.
  int starts = pieces.rows >= k ? pieces.rows - 1 : 0;
  for (int links = 1; links < k - 1 && starts > 0; links *= 2) {
    const int step = std::min(links, k - 1 - links);
    starts -= step;
    Lanes left{};
    for (row = 0; row < starts; row += lanes) {
      const Lanes straight = load(down, row) & load(down, row + step);
      const Lanes right = load(down_right, row) & load(down_right, row + step) >> step;
      const Lanes other = load(down_left, row) & load(down_left, row + step) << step;
      store(down, row, straight);
      store(down_right, row, right);
      store(down_left, row, other);
      left |= straight | right | other;
    }
    if (!any_set(left)) starts = 0;
    for (Rows* rows : {&down, &down_right, &down_left}) store(*rows, row, Lanes{});
  }
  for (row = 0; row < starts; row += lanes) {
    const Lanes lines = load(down, row) | load(down_right, row) | load(down_left, row);
    red_lines |= lines & load(pieces.red, row);
    blue_lines |= lines & ~load(pieces.red, row);
  }
  return outcome_of(any_set(red_lines), any_set(blue_lines));
}

JOINK_AVX2 std::optional<Outcome> solve(const char* text, int n, int k, Rotation rotation) {
  Pieces pieces;
  const bool clean =
      n > 32 ? read_pieces<true>(text, n, pieces) : read_pieces<false>(text, n, pieces);
  if (!clean) return std::nullopt;
  slide_left(pieces);
  const Outcome left = rotation == Rotation::Clockwise ? Outcome::Neither : find_winners(pieces, k);
  if (rotation == Rotation::Counterclockwise) return left;
  push_right(pieces);
  return left | find_winners(pieces, k);
}

}  // namespace

bool has_vector_instructions() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

std::optional<Outcome> solve_vectorised(std::string_view rows, int n, int k, Rotation rotation) {
  if (n > word_bits || rows.size() != static_cast<std::size_t>(n) * (n + 1)) return std::nullopt;
  return solve(&rows.front(), n, k, rotation);
}

}  // namespace joink

#else

namespace joink {

bool has_vector_instructions() { return false; }

std::optional<Outcome> solve_vectorised(std::string_view /*rows*/, int /*n*/, int /*k*/,
                                        Rotation /*rotation*/) {
  return std::nullopt;
}

}  // namespace joink

#endif
