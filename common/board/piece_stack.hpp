// The search for drops sees each column as a stack, whose pieces it takes off and puts back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "common/board/bitboard.hpp"

namespace joink {

// This is the finaliser of SplitMix64.
constexpr Word scramble(Word bits) {
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31U;
}

// A run of one colour in a stack counts as long from this many pieces on.
struct LongRun {
  static constexpr std::size_t never = SIZE_MAX;

  std::size_t red = never;
  std::size_t blue = never;
};

class PieceStack {
 public:
  // The pieces are listed from the bottom of the stack.
  PieceStack(std::vector<bool> is_red, LongRun long_run)
      : is_red_(std::move(is_red)), in_long_run_(is_red_.size()) {
    for (std::size_t start = 0, end = 0; start < is_red_.size(); start = end) {
      while (end < is_red_.size() && is_red_[end] == is_red_[start]) ++end;
      if (end - start < (is_red_[start] ? long_run.red : long_run.blue)) continue;
      for (std::size_t i = start; i < end; ++i) in_long_run_[i] = true;
    }
    while (height_ < is_red_.size()) put_back();
  }

  int height() const { return static_cast<int>(height_); }
  bool top_is_red() const { return is_red_[height_ - 1]; }
  bool top_repeats() const { return height_ > 1 && top_is_red() == is_red_[height_ - 2]; }
  // Counts the pieces that lie on their own colour. Each of them needs a move in another column.
  int repeats() const { return repeats_; }
  int in_long_runs() const { return in_long_runs_; }
  Word hash() const { return scramble(contents_); }

  void take() {
    count_top(-1);
    --height_;
  }
  void put_back() {
    ++height_;
    count_top(1);
  }

 private:
  void count_top(int sign) {
    repeats_ += top_repeats() ? sign : 0;
    in_long_runs_ += in_long_run_[height_ - 1] ? sign : 0;
    contents_ ^= scramble(2 * height_ + (top_is_red() ? 1 : 0));
  }

  std::vector<bool> is_red_;
  std::vector<bool> in_long_run_;
  std::size_t height_ = 0;
  int repeats_ = 0;
  int in_long_runs_ = 0;
  Word contents_ = 0;
};

}  // namespace joink
