// Holds every limit on an input file. Under all of them, 1 <= T and smallest_size <= K <= N.
#pragma once

#include <cstdint>

#include "common/text/names.hpp"

namespace joink {

inline constexpr int smallest_size = 3;

struct InputLimits {
  int max_n;
  std::int64_t max_cases;

  bool operator==(const InputLimits& other) const {
    return max_n == other.max_n && max_cases == other.max_cases;
  }
};

// joink's programs take inputs up to these limits, for harder variants of the problem.
inline constexpr InputLimits widest_limits{4096, 1'000'000'000'000'000'000};

// These are the limits of the original problem.
inline constexpr InputLimits small_limits{7, 100};
inline constexpr InputLimits large_limits{50, 100};

enum class Group { Small, Large };
inline constexpr Names<Group, 2> group_names{{"small", "large"}};

constexpr InputLimits limits_of(Group group) {
  return group == Group::Small ? small_limits : large_limits;
}

}  // namespace joink
