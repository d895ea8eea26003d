// A size in an input, with all that depends on it. In a graph, n may count a list of weights and
// bound the ends of the edges; in a square grid it counts both the rows and the letters of each. An
// edit that changes a size must change all of those together.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "search/document/document.hpp"

namespace joink::search {

struct Dimension {
  std::optional<FieldId> field;  // A fixed length has none.
  std::optional<Place> place;    // The size is written here, unless it is free or fixed.
  std::size_t size = 0;
  std::vector<const Sequence*> sequences;
};

// Each single whole number, which may count nothing, each other count, and each free length, in the
// order of the input. They point into the document.
std::vector<Dimension> dimensions_of(const Constraints& format, const Document& document);

// For each index of a dimension, how many times its elements are to stand: 0 deletes them.
using Copies = std::vector<std::size_t>;

// Applies that to one sequence, in a copy of the document's text.
void repeat_elements(Text& text, const Sequence& sequence, const Copies& copies);

// Applies it to every sequence of the dimension, and repairs the count.
void resize(Text& text, const Dimension& dimension, const Copies& copies);

}  // namespace joink::search
