// An input that has been read by its constraints, so that each token is known as a value of some
// field, and each count is tied to what it counts.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/document/text.hpp"

namespace joink::search {

// How the length of a sequence follows from the one field that counts it.
struct Formula {
  int factor = 1;
  int offset = 0;
  bool is_power_of_two = false;

  Number length_at(Number count) const;
  Expression of(FieldId count) const;
  bool operator==(const Formula&) const = default;
};

// The lines, cases, items of a list or letters that one count counts.
struct Sequence {
  enum class Unit { Lines, Items, Letters };

  Unit unit = Unit::Lines;
  std::optional<FieldId> counter;  // There is none if the length is fixed, or no formula gives it.
  bool is_free = false;            // The counter is not written.
  Formula formula;
  Place first;  // The letters of a word are all in this token.
  std::size_t size = 0;
  std::size_t stride = 1;                // An element of a list has this many tokens.
  std::vector<std::size_t> line_starts;  // The first line of each element, and then the end.
};

struct Value {
  Place place;
  Number number = 0;  // For a word, this is 0.
  // It belongs to this element of this sequence, unless its field is single.
  std::optional<std::size_t> sequence;
  std::size_t index = 0;
};

struct Document {
  Text text;
  std::vector<Sequence> sequences;
  std::vector<std::vector<Value>> values;  // They are listed for each field, in the input's order.

  const std::string& token(Place place) const { return text[place.line][place.column]; }
  // The last value of the field that stands before `place`, or null.
  const Value* value_before(FieldId field, Place place) const;
  // The field's values, cut wherever one sequence ends and the next begins.
  std::vector<std::span<const Value>> columns(FieldId field) const;
};

// Returns nothing if the input does not fit the format. Rules only choose between alternatives.
std::optional<Document> read_document(const Constraints& format, std::string_view input);

}  // namespace joink::search
