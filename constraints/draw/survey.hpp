// What a family of rules is shown of one field, so that it can propose the rules which that field
// might have. The examples then refute most of them.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "constraints/draw/beliefs.hpp"

namespace joink::constraints {

struct Survey {
  Beliefs& beliefs;
  const Constraints& format;
  std::shared_ptr<const std::set<std::string>> keywords;  // They stand in the problem's programs.
  FieldId field = 0;
  std::vector<FieldId> row;         // These fields stand side by side, and this one is among them.
  std::vector<FieldId> neighbours;  // These numbers come before it in a row that is repeated.
  std::vector<FieldId> singles;     // These single numbers come before it.
  std::vector<FieldId> words;       // These words come before it.

  const FieldFacts& facts() const { return beliefs.facts(field); }
  bool is_number() const { return format.fields[field].kind == Field::Kind::Numeric; }
  bool is_in_sequence() const { return !facts().is_single; }

  // The repeat of the rows, if the field is the entry of a square matrix of numbers.
  std::optional<NodeId> rows_of_square() const {
    const std::optional<NodeId> columns = format.sequence_of(field);
    if (!is_number() || !columns || format.node_of(field).parent != *columns) return std::nullopt;
    const Node& line = format.nodes[format.nodes[*columns].parent];
    const Node& rows = format.nodes[line.parent];
    const bool is_square = line.kind == Node::Kind::Line && rows.kind == Node::Kind::Repeat &&
                           rows.count.length == format.nodes[*columns].count.length;
    return is_square ? std::optional(line.parent) : std::nullopt;
  }

  // Both add a rule that is made from the format, the field and the further arguments.
  template <class Kind, class... Arguments>
  void propose(double confidence, const Arguments&... arguments) {
    beliefs.add({std::make_shared<Kind>(format, field, arguments...), confidence});
  }
  template <class Kind, class... Arguments>
  void propose_positional(const Arguments&... arguments) {
    beliefs.add({std::make_shared<Kind>(format, field, arguments...), confidence::none, true});
  }
};

}  // namespace joink::constraints
