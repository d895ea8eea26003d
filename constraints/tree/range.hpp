// The values that a number may have, and what follows from them for an expression.
#pragma once

#include <algorithm>
#include <limits>

#include "constraints/tree/expression.hpp"

namespace joink::constraints {

// Values are drawn in this type, which holds every 64-bit integer exactly.
using Number = long double;
inline constexpr Number infinite = std::numeric_limits<Number>::infinity();
inline constexpr Number past_64_bits = 0x1p64L;

struct Range {
  Number low = infinite;
  Number high = -infinite;

  bool is_empty() const { return low > high; }
  Range within(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
};

struct Constraints;

// Holds every value that the expression has in any input. A condition has 1 if it may hold.
Range range_of(const Expression& expression, const Constraints& format);

// Takes from the range of each field in the condition those ends that could not meet it. The
// condition is checked after the node, so it says nothing of a field that can be read without that.
void narrow_fields(const Expression& condition, NodeId node, Constraints& format);

}  // namespace joink::constraints
