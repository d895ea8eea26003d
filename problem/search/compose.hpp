// Writes a whole new input from what a model believes of valid ones.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "problem/search/values.hpp"

namespace joink::problem {

// No input that joink makes up is longer.
inline constexpr std::size_t most_made_up_bytes = std::size_t{16} << 20U;

struct Composition {
  Number tokens = 0;  // It is to have up to about this many.
  std::vector<const Rule*>
      rules;  // It is to obey these rules of the model, and may break the others.
  std::optional<FieldId> pinned;  // The first value of this field is to be `pinned_value`.
  Number pinned_value = 0;
  bool ends_at_pinned = false;  // Only the beginning is wanted, up to the line with that value.
  bool is_full = false;         // Its sequences are to share the tokens evenly, and use them up.
  // Inputs with the same seed have the same styles of values and queries, whatever their size.
  std::optional<std::uint64_t> style_seed;
};

// Returns nothing if several tries all ran into rules that they could not obey.
std::optional<std::string> compose(const InputModel& model, const Composition& order,
                                   const Dictionary& dictionary, Random& random);

}  // namespace joink::problem
