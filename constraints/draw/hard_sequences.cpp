#include "constraints/draw/hard_sequences.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "constraints/draw/graphs.hpp"
#include "constraints/tree/primes.hpp"

namespace joink::constraints {
namespace {

constexpr int variants = 840;  // Every small number divides it.
constexpr Number widest_prime_gap = 1600;

Number largest_prime_in(Range range) {
  const Number most = std::min(range.high, 9e18L);
  Number prime = 2;
  Number next = prime_after(std::max<Number>(0, most - widest_prime_gap));
  while (next <= most) {
    prime = next;
    next = prime_after(prime + 1);
  }
  return prime;
}

// GCC's unordered_map has these numbers of buckets as it grows, and a number is its own hash. The
// keys are as many multiples of one of them as will make the table grow to that size and stay
// there.
Number colliding_in_cpp(Range range, std::size_t index, std::size_t count) {
  constexpr std::array<Number, 12> sizes = {29,   59,   127,   257,   541,   1109,
                                            2357, 5087, 10273, 20753, 42043, 85229};
  Number buckets = sizes.front();
  for (const Number size : sizes) {
    if (size <= static_cast<Number>(count) && size * size / 2 < range.high) buckets = size;
  }
  const Number keys = std::clamp<Number>(std::floor(range.high / buckets), 1, buckets);
  return buckets * (1 + std::fmod(static_cast<Number>(index), keys));
}

// After slot i, a dict of CPython tries slot 5i + 1. The first keys fill that chain from slot 1 on,
// and all the others are the key 1, which must walk it.
Number colliding_in_python(Range range, std::size_t index, std::size_t count, Number previous) {
  const Number most = std::max<Number>(1, std::min<Number>(count, range.high - 1));
  const Number slots = std::exp2(static_cast<Number>(std::ilogb(most)));
  if (index == 0) return slots + 1;
  return static_cast<Number>(index) < slots * 2 / 5 ? std::fmod(5 * previous + 1, slots) : 1;
}

}  // namespace

HardSequence::HardSequence(Random& random) {
  using enum Kind;
  kind_ = random.pick(std::array{Highest, Highest, Highest, Lowest, NearestZero, Alternating,
                                 Zigzag, Peak, Runs, UnequalShares, OneApart, Parents, Parents,
                                 LargePrime, CollidingInCpp, CollidingInPython});
  variant_ = random.below(variants);
}

// The few values are the lowest, the highest, or from both ends.
Number HardSequence::one_of_few(std::size_t which, Range range) const {
  const bool is_high = variant_ % 3 == 0 || (variant_ % 3 == 1 && which % 2 == 1);
  const auto step = static_cast<Number>(variant_ % 3 == 1 ? which / 2 : which);
  return is_high ? range.high - step : range.low + step;
}

Number HardSequence::draw(Range range, std::size_t index, std::size_t count, Random& random) {
  previous_ = draw_unbounded(range, index, count, random);
  return std::clamp(previous_, range.low, range.high);
}

Number HardSequence::draw_unbounded(Range range, std::size_t index, std::size_t count,
                                    Random& random) {
  const auto from_end = [&](std::size_t steps, bool is_high) {
    return is_high ? range.high - static_cast<Number>(steps)
                   : range.low + static_cast<Number>(steps);
  };
  switch (kind_) {
    case Kind::Highest: return range.high;
    case Kind::Lowest: return range.low;
    case Kind::NearestZero: return 0;
    case Kind::Alternating: return one_of_few(index % (variant_ % 4 == 0 ? 3 : 2), range);
    case Kind::Zigzag: return from_end(index / 2, index % 2 == variant_ % 2);
    case Kind::Peak: return from_end(std::min(index, count - 1 - index), variant_ % 2 == 0);
    case Kind::Runs:
      return one_of_few(index * (2 + variant_ % 7) / count % (2 + variant_ % 2), range);
    case Kind::UnequalShares: {
      std::size_t which = 0;
      while (which < 4 && random.one_in(2 + static_cast<int>(variant_ % 7))) ++which;
      return one_of_few(which, range);
    }
    case Kind::OneApart:  // It is the first, the middle or the last.
      return from_end(0, (index == (count - 1) * (variant_ % 3) / 2) == (variant_ % 2 == 0));
    case Kind::Parents: {
      const auto shape = static_cast<GraphStyle::Shape>(variant_ % 6);
      const Number child = std::min<Number>(range.high - range.low, index) + 1;
      return from_end(parent_of(static_cast<std::size_t>(child), count + 1, shape, random), false);
    }
    case Kind::LargePrime: return previous_ != 0 ? previous_ : largest_prime_in(range);
    case Kind::CollidingInCpp: return colliding_in_cpp(range, index, count);
    default: return colliding_in_python(range, index, count, previous_);
  }
}

}  // namespace joink::constraints
