// The small expressions of constraints, such as n * (n - 1) / 2 or u != v, and the values that they
// are computed from.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "constraints/tree/exact.hpp"

namespace joink::constraints {

using FieldId = std::size_t;  // It is an index into Constraints::fields.
using NodeId = std::size_t;   // It is an index into Constraints::nodes.

// A number, or else a word and its length.
struct Item {
  Exact number;
  std::string word;

  std::string text() const { return word.empty() ? number.text() : word; }
};

int compare(const Item& a, const Item& b);

struct Array {
  std::vector<Item> items;
  Exact lowest;  // These two mean nothing while there is no item.
  Exact highest;

  void add(const Item& item);
};

// What has been read of an input so far, or written.
struct Values {
  std::vector<Item> latest;          // Each field has an entry.
  std::vector<Array> arrays;         // Only a field that `is_kept` has anything here.
  std::vector<std::size_t> indices;  // Each repeat counts its elements, from 1.
  std::vector<std::size_t> sizes;    // A repeat that is being written is to have so many.
};

struct Expression {
  enum class Kind {
    Constant,
    Text,
    Field,    // The latest value of the field `id`. As a number, a word gives its length.
    Index,    // The place in the repeat `id`.
    Element,  // The operand says which element of the array `id`, or which letter of that word.
    Count,    // How often the operand stands in that array or word.
    Lowest,   // The least element of that array.
    Highest,
    Size,  // How many elements that array has.
    Negative,
    Absolute,
    Least,
    Greatest,
    Sum,
    Difference,
    Product,
    Quotient,
    Remainder,
    Power,
    // These give 1 or 0.
    Less,
    AtMost,
    Equal,
    Different,
    Both,
    Either,
  };

  Kind kind = Kind::Constant;
  Exact constant;
  std::size_t id = 0;
  std::vector<Expression> operands;
  std::string text;
  bool is_word = false;  // It is compared letter by letter.

  Exact number(const Values& values) const {
    if (kind == Kind::Constant) return constant;
    return kind == Kind::Field ? values.latest[id].number : compute(values);
  }
  bool is_true(const Values& values) const { return number(values) == Exact(1); }

  // The fields that it mentions, in order and each once.
  std::vector<FieldId> fields() const;
  bool has_index() const;
  bool is_condition() const { return kind >= Kind::Less; }

  friend bool operator==(const Expression& a, const Expression& b);

 private:
  Exact compute(const Values& values) const;
  Item item(const Values& values) const;
};

Expression constant(const Exact& value);
Expression value_of(FieldId field);
Expression index_in(NodeId repeat);
Expression combined(Expression::Kind kind, Expression left, Expression right);
Expression plus(Expression base, int offset);  // An offset of 0 changes nothing.

}  // namespace joink::constraints
