// Remembers the states of a search that lead nowhere, by 64-bit hashes. The table takes at most
// 16 MiB. Once it is full it forgets old entries, which only costs the search time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "common/board/bitboard.hpp"

namespace joink {

class DeadEnds {
 public:
  bool has(Word state) const { return std::count(bucket(state), bucket(state) + ways, state) > 0; }

  void add(Word state) {
    if (++added_ > slots_.size() / 2 && slots_.size() < most_slots) {
      const std::vector<Word> old = std::exchange(slots_, std::vector<Word>(slots_.size() * 4));
      for (const Word known : old) store(known);
    }
    store(state);
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t most_slots = std::size_t{1} << 21U;

  std::size_t first_slot(Word state) const { return state & (slots_.size() - ways); }
  const Word* bucket(Word state) const { return &slots_[first_slot(state)]; }
  void store(Word state) {
    if (state == 0) return;
    Word* const slots = &slots_[first_slot(state)];
    std::copy_backward(slots, slots + ways - 1, slots + ways);
    slots[0] = state;
  }

  std::vector<Word> slots_ = std::vector<Word>(128);  // A free slot holds 0.
  std::size_t added_ = 0;
};

}  // namespace joink
