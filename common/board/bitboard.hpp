// Keeps a board of any size with one bit a cell, in portable code. Bit c % 64 of a row's word c /
// 64 stands for column c.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/board/board.hpp"

namespace joink {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

// C++17 has no <bit>, and the library's fallback for counting is a call.
constexpr int count_bits(Word bits) {
  bits -= bits >> 1U & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
  return static_cast<int>(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >>
                          56U);
}
constexpr Word lowest_bit(Word bits) { return bits & (~bits + 1); }
constexpr Word low_bits(int count) {
  return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

struct Bitboard {
  int rows = 0;   // The empty rows at the top are left out.
  int words = 0;  // Each row takes this many words.
  std::vector<Word> red;
  std::vector<Word> blue;

  explicit Bitboard(const Board& board);

  std::vector<Word>& of(Cell colour) { return colour == Cell::Red ? red : blue; }
  int count(Cell colour) const;
  Word occupied(std::size_t index) const { return red[index] | blue[index]; }
};

// Finds who has a line, in O(words × log K) time.
Outcome winners(const Bitboard& board, int k);

}  // namespace joink
