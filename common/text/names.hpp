// The words by which users know the values of an enumeration. One table serves for reading,
// printing and listing them, so the three cannot drift apart.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/words.hpp"

namespace joink {

// The words stand in the order of the enumerators, which count from 0.
template <class Enum, std::size_t Size>
struct Names {
  std::array<std::string_view, Size> words;

  std::string operator[](Enum value) const {
    return std::string(words.at(static_cast<std::size_t>(value)));
  }

  // Letter case does not matter.
  std::optional<Enum> parse(std::string_view word) const {
    for (const Enum value : values()) {
      if (equal_ignoring_case(words.at(static_cast<std::size_t>(value)), word)) return value;
    }
    return std::nullopt;
  }

  constexpr std::array<Enum, Size> values() const {
    std::array<Enum, Size> all{};
    for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
    return all;
  }

  std::vector<std::string> list() const { return {words.begin(), words.end()}; }
};

}  // namespace joink
