// The inputs that a slow reference, such as a brute force, can be expected to answer in time.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>

#include "search/document/text.hpp"

namespace joink::search {

struct Reach {
  std::size_t most_bytes = std::numeric_limits<std::size_t>::max();
  std::optional<Number> largest_number;

  bool is_narrowed() const { return largest_number || most_bytes != Reach().most_bytes; }
  bool holds(const std::string& input) const {
    return input.size() <= most_bytes &&
           (!largest_number || largest_magnitude_in(input) <= *largest_number);
  }

  // The reference was too slow for this input: for its length, or if it is short, for its numbers.
  void keep_below(const std::string& input) {
    constexpr std::size_t short_input = 60;
    constexpr Number small_number = 20;
    if (input.size() > 2 * short_input) {
      most_bytes =
          static_cast<std::size_t>(std::sqrt(static_cast<double>(short_input * input.size())));
    } else {
      const Number largest = largest_magnitude_in(input);
      largest_number = std::max(std::sqrt(largest), std::min(largest * 2 / 3, small_number));
    }
  }
};

}  // namespace joink::search
