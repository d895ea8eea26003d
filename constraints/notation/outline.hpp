// The tree of some constraints while it is being read, and the clauses that have come with it. A
// rule's scope depends on the shape of the whole tree, so the rules are made last.
#pragma once

#include <string>
#include <vector>

#include "constraints/syntax/clause.hpp"

namespace joink::constraints {

struct Outline {
  Outline(Scanner& text, Constraints& tree) : scanner(text), format(tree) {}

  // Takes the name of a new field, unless an expression stands here.
  bool sees_new_name();
  std::string take_new_name();
  // Takes "n" or "1..100" and makes it the count of the repeat.
  void take_count(NodeId repeat, const std::string& name_of_length);
  // Takes the words that follow a field or a repeat, as clauses like `like`.
  std::vector<Clause> take_words(const Clause& like);

  // Gives each `index` its repeat, which is the nearest that has the node. An array may stand for
  // its latest element only while that is being read.
  void place(Expression& expression, NodeId node, std::size_t offset) const;
  void add_bound(FieldId field, Side side, Expression limit, bool is_strict, std::size_t offset);
  // Quotes the text from `start` on for each node and clause that has no source yet.
  void name_sources(std::size_t start);

  // Turns the clauses into rules, and works out the range of each field.
  void finish();

  Scanner& scanner;
  Constraints& format;
  ExpressionParser expressions{scanner, format};
  std::vector<Clause> clauses;
};

}  // namespace joink::constraints
