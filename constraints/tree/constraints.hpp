// What a problem's input is: a tree of lines, repeats, choices and named fields, and the rules that
// their values obey. The input "n m, then n numbers on a line, then m lines of u v" is this tree:
//
//   block
//   ├─ line ── n, m
//   ├─ line ── repeat n times ── a
//   └─ repeat m times ── line ── u, v
//
// All that checks an input is C++17, so that it can be flattened into a validator for other
// people's judges.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "constraints/tree/range.hpp"

namespace joink::constraints {

class Rule;

// How many elements a repeat has, or how many letters a word has.
struct Count {
  Expression length = constant(1);
  // Nothing in the input says how many. `length` is then the field that stands for that number.
  bool is_free = false;

  // The field that it depends on, if there is exactly one.
  std::optional<FieldId> field() const;
};

// What the problem's statement would give one name, such as "the weight of an edge".
struct Field {
  enum class Kind { Numeric, Word, Length };

  Kind kind = Kind::Numeric;
  NodeId node = 0;  // A length is not written, and has the node that it measures.
  std::string name;
  int decimals = most_digits;                // A number has at most so many digits after its point.
  bool is_kept = false;                      // It is an array that some rule looks into.
  bool takes_blanks = false;                 // It is a word that goes on to the end of its line.
  Range range{-past_64_bits, past_64_bits};  // The rules allow no value outside it.
};

struct Node {
  enum class Kind {
    Block,   // Its children follow each other.
    Line,    // So do these, with a blank between tokens, and then the line ends.
    Repeat,  // Its one child stands `count` times.
    Choice,  // The first of its children that fits stands here.
    Field,   // One token is a value of `field`. A word has `count` letters.
    Text,    // One token is `text`.
  };

  Kind kind = Kind::Block;
  NodeId parent = 0;
  std::vector<NodeId> children;
  Count count;
  FieldId field = 0;
  std::string text;
  std::string source;  // A message quotes this, which is where the user wrote the node.
};

struct Constraints {
  static constexpr NodeId root = 0;

  std::vector<Node> nodes = {Node()};
  std::vector<Field> fields;
  std::vector<std::shared_ptr<const Rule>> rules;

  // These add a last child to `parent`.
  NodeId add(NodeId parent, Node::Kind kind);
  NodeId add_text(NodeId parent, std::string text);
  FieldId add_field(NodeId parent, Field::Kind kind);
  // Puts a new node in the place of this one, as its parent.
  NodeId wrap(NodeId node, Node::Kind kind);
  // Frees the count of a repeat or a word, and returns the new field for its length.
  FieldId free_count(NodeId node);

  const Node& node_of(FieldId field) const { return nodes[fields[field].node]; }
  bool is_within(NodeId node, NodeId ancestor) const;  // A node is within itself.
  // The nearest node of this kind above the given one.
  std::optional<NodeId> enclosing(NodeId node, Node::Kind kind) const;

  NodeId line_of(FieldId field) const {
    return enclosing(fields[field].node, Node::Kind::Line).value_or(root);
  }

  // The nearest part that an input may go without: an element of a repeat, or one of a choice.
  NodeId optional_part_of(NodeId node) const;
  // The repeat of the field, if that is an array such as a[n].
  std::optional<NodeId> array_of(FieldId field) const;

  // Cases are a repeat of several lines each. Any other repeat is a sequence of rows or of items.
  bool is_cases(NodeId repeat) const;
  // The sequence that has a value of the field in each element, if there is one.
  std::optional<NodeId> sequence_of(FieldId field) const;
  // A single field has one value in each case.
  bool is_single(FieldId field) const;
  // The written fields of one element of a repeat, without those of the repeats inside it.
  std::vector<FieldId> fields_in(NodeId repeat) const;
  // Whether the field says how long some repeat or word is.
  bool is_count(FieldId field) const;
  bool counts_cases(FieldId field) const;

  std::vector<const Rule*> all_rules() const;
  // Whether the two trees are alike, whatever their rules and names.
  bool has_format_of(const Constraints& other) const;
  // Gives `values` an entry for each field and each repeat.
  void make_room_in(Values& values) const;
};

}  // namespace joink::constraints
