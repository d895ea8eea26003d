// A guess at the format of a problem's input: which lines there are, and which numbers count them.
// The input "n m, then n numbers on a line, then m lines of u v" has three parts and five fields:
//
//   part 0   once       head: n, m
//   part 1   once       list: n times a
//   part 2   m times    head: u, v
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "problem/layout/text.hpp"

namespace joink::problem {

// A field's index in Layout::fields.
using FieldId = std::size_t;

// How the length of a sequence follows from its count.
enum class Formula { Same, OneLess, OneMore, Twice, PowerOfTwo };

// How many lines, tokens or letters there are.
struct Count {
  enum class Kind {
    Fixed,  // There are always `fixed` of them.
    Given,  // The latest value of `field` says how many, by the formula.
    Free,   // Nothing in the input says how many. `field` stands for that unwritten length.
  };

  Kind kind = Kind::Fixed;
  std::size_t fixed = 0;
  FieldId field = 0;
  Formula formula = Formula::Same;

  // The length, where the field has this value. A free length is the value itself.
  Number length_at(Number value) const;

  bool operator==(const Count&) const = default;
};

// What the problem's statement would give one name, such as "the weight of an edge".
struct Field {
  enum class Kind { Numeric, Word, Length };

  Kind kind = Kind::Numeric;
  std::size_t part = 0;
  bool is_single = false;  // It has one value in each case.
  Count letters;           // This gives a word's length.

  bool operator==(const Field&) const = default;
};

// A line is its key, if it has one; a token for each field of the head; the fields of the list,
// over and over; and a token for each field of the tail.
struct LineShape {
  std::optional<std::string> key;
  std::vector<FieldId> head;
  std::vector<FieldId> list;
  Count list_length;
  std::vector<FieldId> tail;

  bool operator==(const LineShape&) const = default;
};

// Either lines, or cases that each consist of the `case_parts` parts which follow this one.
struct Part {
  Count repeats{.fixed = 1};
  std::optional<Tokens>
      terminator;                 // This line ends a free count. Without it, the input's end does.
  std::vector<LineShape> shapes;  // There are several where a key chooses, as with queries.
  std::size_t case_parts = 0;

  bool is_cases() const { return shapes.empty(); }
  bool is_once() const { return repeats == Count{.fixed = 1}; }

  bool operator==(const Part&) const = default;
};

struct Layout {
  std::vector<Part> parts;
  std::vector<Field> fields;

  // Adds a field for a length that the input does not state, and returns the count that uses it.
  Count add_free_count(std::size_t part);

  // Whether the field says how long some sequence is.
  bool is_count(FieldId field) const;
  bool counts_cases(FieldId field) const;

  bool operator==(const Layout&) const = default;
};

}  // namespace joink::problem
