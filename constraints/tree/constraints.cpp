#include "constraints/tree/constraints.hpp"

#include <algorithm>
#include <utility>

namespace joink::constraints {
namespace {

bool depends_on(const Expression& expression, FieldId field) {
  return (expression.kind == Expression::Kind::Field && expression.id == field) ||
         std::any_of(expression.operands.begin(), expression.operands.end(),
                     [&](const Expression& operand) { return depends_on(operand, field); });
}

}  // namespace

std::optional<FieldId> Count::field() const {
  if (length.kind == Expression::Kind::Field) return length.id;
  const std::vector<FieldId> all = length.fields();
  return all.size() == 1 ? std::optional(all.front()) : std::nullopt;
}

NodeId Constraints::add(NodeId parent, Node::Kind kind) {
  nodes[parent].children.push_back(nodes.size());
  nodes.push_back({kind, parent});
  return nodes.size() - 1;
}

NodeId Constraints::add_text(NodeId parent, std::string text) {
  const NodeId id = add(parent, Node::Kind::Text);
  nodes[id].text = std::move(text);
  return id;
}

FieldId Constraints::add_field(NodeId parent, Field::Kind kind) {
  const NodeId id = add(parent, Node::Kind::Field);
  nodes[id].field = fields.size();
  fields.push_back({kind, id});
  return nodes[id].field;
}

NodeId Constraints::wrap(NodeId node, Node::Kind kind) {
  const NodeId parent = std::exchange(nodes[node].parent, nodes.size());
  std::replace(nodes[parent].children.begin(), nodes[parent].children.end(), node, nodes.size());
  nodes.push_back({kind, parent, {node}});
  return nodes.size() - 1;
}

FieldId Constraints::free_count(NodeId node) {
  nodes[node].count = {value_of(fields.size()), true};
  fields.push_back({Field::Kind::Length, node});
  fields.back().range.low = 0;
  return fields.size() - 1;
}

bool Constraints::is_within(NodeId node, NodeId ancestor) const {
  while (node != ancestor && node != root) node = nodes[node].parent;
  return node == ancestor;
}

std::optional<NodeId> Constraints::enclosing(NodeId node, Node::Kind kind) const {
  while (node != root) {
    node = nodes[node].parent;
    if (nodes[node].kind == kind) return node;
  }
  return std::nullopt;
}

NodeId Constraints::optional_part_of(NodeId node) const {
  const auto is_optional = [](const Node& parent) {
    return parent.kind == Node::Kind::Repeat || parent.kind == Node::Kind::Choice;
  };
  while (node != root && !is_optional(nodes[nodes[node].parent])) node = nodes[node].parent;
  return node;
}

std::optional<NodeId> Constraints::array_of(FieldId field) const {
  const NodeId parent = node_of(field).parent;
  const bool is_array =
      nodes[parent].kind == Node::Kind::Repeat && node_of(field).kind == Node::Kind::Field;
  return is_array ? std::optional(parent) : std::nullopt;
}

bool Constraints::is_cases(NodeId repeat) const {
  const Node::Kind body = nodes[nodes[repeat].children.front()].kind;
  return (body == Node::Kind::Block || body == Node::Kind::Repeat) &&
         !enclosing(repeat, Node::Kind::Line);
}

std::optional<NodeId> Constraints::sequence_of(FieldId field) const {
  const std::optional<NodeId> repeat = enclosing(fields[field].node, Node::Kind::Repeat);
  return repeat && !is_cases(*repeat) ? repeat : std::nullopt;
}

// A string on a line of its own may bound the positions that later lines name, as n would.
bool Constraints::is_single(FieldId field) const {
  const Node& node = node_of(field);
  const bool is_lone_word =
      node.kind == Node::Kind::Field && nodes[node.parent].children.size() == 1;
  return !sequence_of(field) && (fields[field].kind != Field::Kind::Length || is_lone_word);
}

std::vector<FieldId> Constraints::fields_in(NodeId repeat) const {
  std::vector<FieldId> row;
  for (FieldId id = 0; id < fields.size(); ++id) {
    if (fields[id].kind != Field::Kind::Length &&
        enclosing(fields[id].node, Node::Kind::Repeat) == repeat) {
      row.push_back(id);
    }
  }
  return row;
}

bool Constraints::is_count(FieldId field) const {
  return std::any_of(nodes.begin(), nodes.end(),
                     [&](const Node& node) { return depends_on(node.count.length, field); });
}

bool Constraints::counts_cases(FieldId field) const {
  for (NodeId id = 0; id < nodes.size(); ++id) {
    const Count& count = nodes[id].count;
    if (nodes[id].kind == Node::Kind::Repeat && !count.is_free && depends_on(count.length, field) &&
        is_cases(id)) {
      return true;
    }
  }
  return false;
}

std::vector<const Rule*> Constraints::all_rules() const {
  std::vector<const Rule*> all;
  all.reserve(rules.size());
  for (const std::shared_ptr<const Rule>& rule : rules) all.push_back(rule.get());
  return all;
}

bool Constraints::has_format_of(const Constraints& other) const {
  const auto are_alike = [&](const Node& a, const Node& b) {
    return a.kind == b.kind && a.children == b.children && a.count.length == b.count.length &&
           a.count.is_free == b.count.is_free && a.text == b.text &&
           (a.kind != Node::Kind::Field ||
            (fields[a.field].kind == other.fields[b.field].kind &&
             fields[a.field].takes_blanks == other.fields[b.field].takes_blanks));
  };
  return std::equal(nodes.begin(), nodes.end(), other.nodes.begin(), other.nodes.end(), are_alike);
}

void Constraints::make_room_in(Values& values) const {
  values.latest.resize(fields.size());
  values.arrays.resize(fields.size());
  values.indices.resize(nodes.size());
  values.sizes.resize(nodes.size());
}

}  // namespace joink::constraints
