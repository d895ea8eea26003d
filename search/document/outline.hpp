// The long parts of a large input, as offsets into its bytes. A Document costs about a hundred
// bytes a token, and an outline at most four. So a large input is cut down by its outline first.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "constraints/tree/constraints.hpp"

namespace joink::search {

// Bytes or elements, from `first` up to `end`.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

// The rows, cases, items or letters of one sequence.
struct Strand {
  std::size_t size = 0;
  bool is_in_line = false;  // A blank or a line feed follows each element.
  // The offset of an element. At `size`, it is where one more would start.
  std::function<std::size_t(std::size_t element)> start_of;
};

// One size in the input, with the sequences that must lose their elements together. Those that are
// longer than the shortest keep their first elements, as a tree keeps its root.
struct Extent {
  std::vector<Stretch> numerals;  // The count is written in these bytes, if anywhere.
  std::size_t count = 0;
  std::vector<Strand> strands;

  std::size_t size() const;
  std::size_t bytes() const;
};

// Its extents come in the order in which they are worth cutting.
using Outline = std::vector<Extent>;

// An extent with more strands, such as the columns of a tall grid, waits until the rows are fewer.
inline constexpr std::size_t most_strands = 20'000;

// Says whether cutting the extent could make a difference to an input of this size.
bool is_worth_cutting(const Extent& extent, std::size_t input_bytes);

// Returns nothing if the input does not fit the format. Throws cli::Interrupted.
std::optional<Outline> read_outline(const constraints::Constraints& format, std::string_view input);

// Returns the input with only these elements of the extent, which ascend, and with its count
// repaired.
std::string cut(std::string_view input, const Extent& extent, const std::vector<Stretch>& kept);

}  // namespace joink::search
