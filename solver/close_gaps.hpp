// Sliding a row, on bits. This is the pext instruction, which is not portable, has no vector
// form, and takes hundreds of cycles on AMD processors before Zen 3.
#pragma once

namespace joink {

// Moves the bits of `pieces` down until no gap is left below them, and the bits of `red`, a subset,
// along with them. Bits is a 64-bit word, or a vector of them.
//
// Each piece moves by the number of gaps below it. Round i moves those for which that number has
// bit i set, as told by the parity of a mask that keeps every 2^i-th gap (parallel suffix method).
template <class Bits>
[[gnu::always_inline]] inline void close_gaps(Bits& pieces, Bits& red) {
  Bits gaps = ~pieces << 1U;
#pragma GCC unroll 6
  for (unsigned distance = 1; distance < 64; distance *= 2) {
    Bits odd = gaps;
#pragma GCC unroll 6
    for (unsigned reach = 1; reach < 64; reach *= 2) odd ^= odd << reach;
    gaps &= ~odd;
    pieces = (pieces & ~odd) | (pieces & odd) >> distance;
    red = (red & ~odd) | (red & odd) >> distance;
  }
}

}  // namespace joink
