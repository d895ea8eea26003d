// Slides four rows at once, with AVX2. For one row this is the pext instruction, which has no
// vector form, and takes hundreds of cycles on AMD processors before Zen 3.
#pragma once

#include <immintrin.h>

#include <cstdint>

#include "common/board/bitboard.hpp"

// Only functions with this mark may use the instructions: the rest of the program must run
// anywhere.
#define JOINK_AVX2 [[gnu::target("avx2,popcnt")]]

namespace joink {

inline constexpr int lanes = 4;
using Lanes [[gnu::vector_size(lanes * sizeof(Word))]] = Word;  // It holds four neighbouring rows.
using Halves [[gnu::vector_size(sizeof(Lanes))]] = std::uint32_t;

JOINK_AVX2 inline __m256i as_m256(Lanes four) { return reinterpret_cast<__m256i>(four); }

JOINK_AVX2 inline Halves byte_of(Lanes four, int shift) {
  return reinterpret_cast<Halves>(four) >> shift & 0xFFU;
}

JOINK_AVX2 inline Lanes sum_of_bytes(Lanes four) {
  return reinterpret_cast<Lanes>(_mm256_sad_epu8(as_m256(four), _mm256_setzero_si256()));
}

// Replaces each byte, whose value is below 16, by that entry of a table. The table is written as
// hexadecimal digits, entry 0 last.
template <Word Table>
JOINK_AVX2 inline Lanes look_up(Lanes nibbles) {
  constexpr auto spread = [](Word digits) {
    Word bytes = 0;
    for (unsigned i = 0; i < 8; ++i) bytes |= (digits >> 4 * i & 15U) << 8 * i;
    return bytes;
  };
  constexpr Word low = spread(Table);
  constexpr Word high = spread(Table >> 32U);
  return reinterpret_cast<Lanes>(
      _mm256_shuffle_epi8(as_m256(Lanes{low, high, low, high}), as_m256(nibbles)));
}

// Moves the bits of `pieces` down until no gap is left below them, and the bits of `red`, a subset,
// along with them. A packed group is its lower half, and its upper half shifted by the lower's
// count.
JOINK_AVX2 inline void pack_rows(Lanes& pieces, Lanes& red) {
  constexpr Word each_byte = 0x0101010101010101U;
  constexpr Word bits_set = 0x4332'3221'3221'2110U;
  // The index is two packed red bits above two piece bits. The entry shifts the red bits by the
  // number of pieces.
  constexpr Word raised_pair = 0xC663'8442'4221'0000U;

  const Lanes moving = red >> 1 & ~pieces & 0x55 * each_byte;
  const Lanes pairs = red ^ (moving | moving << 1);
  const Lanes keys = (pairs & 0xCC * each_byte) | (pieces & 0x33 * each_byte);

  const Lanes low = look_up<raised_pair>(keys & 15 * each_byte) | (pairs & 3 * each_byte);
  const Lanes high =
      look_up<raised_pair>(keys >> 4 & 15 * each_byte) | (pairs >> 4 & 3 * each_byte);
  const Lanes low_counts = look_up<bits_set>(pieces & 15 * each_byte);
  const Lanes counts = low_counts + look_up<bits_set>(pieces >> 4 & 15 * each_byte);

  // There is no shift by byte, so each 32-bit half takes in its four bytes one by one, from the
  // top.
  Halves halves{};
#pragma GCC unroll 4
  for (int shift = 24; shift >= 0; shift -= 8) {
    const Halves byte = byte_of(high, shift) << byte_of(low_counts, shift) | byte_of(low, shift);
    halves = halves << byte_of(counts, shift) | byte;
  }
  const auto joined = reinterpret_cast<Lanes>(halves);
  red = (joined & 0xFFFFFFFFU) | (joined >> 32) << sum_of_bytes(counts & 0xFFFFFFFFU);
  // This shift, unlike the operator, is defined for a count of 64.
  pieces =
      ~reinterpret_cast<Lanes>(_mm256_sllv_epi64(as_m256(~Lanes{}), as_m256(sum_of_bytes(counts))));
}

}  // namespace joink
