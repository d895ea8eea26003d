// The sequences that setters use against programs which are quick on random numbers. Each element
// follows from its place, so a sequence looks alike at any length.
#pragma once

#include <cstddef>

#include "common/random/random.hpp"
#include "constraints/tree/range.hpp"

namespace joink::constraints {

class HardSequence {
 public:
  explicit HardSequence(Random& random);

  // The range is of whole numbers, and is not empty.
  Number draw(Range range, std::size_t index, std::size_t count, Random& random);

 private:
  enum class Kind {
    Highest,
    Lowest,
    NearestZero,
    Alternating,
    Zigzag,
    Peak,
    Runs,
    UnequalShares,
    OneApart,
    Parents,
    LargePrime,
    CollidingInCpp,
    CollidingInPython,
  };

  Number one_of_few(std::size_t which, Range range) const;
  Number draw_unbounded(Range range, std::size_t index, std::size_t count, Random& random);

  Kind kind_;
  std::size_t variant_;  // Each kind takes its further choices from this.
  Number previous_ = 0;
};

}  // namespace joink::constraints
