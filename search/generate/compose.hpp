// Writes a whole new input from what is believed of valid ones.
#pragma once

#include <optional>
#include <string>

#include "constraints/draw/draft.hpp"
#include "search/generate/blueprint.hpp"

namespace joink::search {

// No input that joink makes up is longer.
inline constexpr std::size_t most_made_up_bytes = std::size_t{16} << 20U;

struct Composition {
  Number tokens = 0;              // It is to have up to about this many.
  Rules rules;                    // It is to obey these, and may break the other beliefs.
  std::optional<FieldId> pinned;  // The first value of this field is to be `pinned_value`.
  Number pinned_value = 0;
  bool ends_at_pinned = false;  // Only the beginning is wanted, up to the line with that value.
  bool is_full = false;         // Its sequences are to share the tokens evenly, and use them up.
  std::optional<Blueprint> blueprint;

  bool has_fixed_sizes() const { return blueprint && !blueprint->fields.empty(); }
};

// Returns nothing if several tries all ran into rules that they could not obey.
std::optional<std::string> compose(const Beliefs& beliefs, const Composition& order,
                                   const Dictionary& dictionary, Random& random);

// Returns a small input that obeys all that is believed. Throws Error if it finds none.
std::string any_input_of(const Beliefs& beliefs, Random& random);

}  // namespace joink::search
