#include "constraints/syntax/clause.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::constraints {

NodeId ClauseReader::array() const {
  if (const std::optional<NodeId> repeat = format.array_of(field)) return *repeat;
  fail(quote(word) + " follows an array, as in 'a[n] <= 9 " + word +
       "', or else the braces of a repeat, as in '} " + word + "(" + format.fields[field].name +
       ")'");
}

std::vector<FieldId> ClauseReader::columns() const {
  if (kind == Kind::OfField) return {format.nodes[format.nodes[array()].children.front()].field};
  std::vector<FieldId> all = named;
  for (FieldId id = 0; named.empty() && id < format.fields.size(); ++id) {
    if (format.fields[id].kind != Field::Kind::Length &&
        format.is_within(format.fields[id].node, node)) {
      all.push_back(id);
    }
  }
  const auto is_in_each_row = [&](FieldId id) {
    return format
               .nodes[format.optional_part_of(format.array_of(id).value_or(format.fields[id].node))]
               .parent == node;
  };
  if (all.empty() || !std::all_of(all.begin(), all.end(), is_in_each_row)) {
    fail(quote(word) + " needs fields that stand once in each row; name them, as in '" + word +
         "(x, y)'");
  }
  return all;
}

std::pair<FieldId, FieldId> ClauseReader::pair() const {
  std::vector<FieldId> numbers;
  for (const FieldId id : columns()) {
    if (format.fields[id].kind == Field::Kind::Numeric && !format.array_of(id)) {
      numbers.push_back(id);
    }
  }
  if (numbers.size() < 2 || numbers[0] >= numbers[1]) {
    fail(quote(word) + " needs two numbers in each row, in the order in which they are read");
  }
  return {numbers[0], numbers[1]};
}

void ClauseReader::over_elements(Rule& rule, const std::vector<FieldId>& columns) {
  rule.scope = kind == Kind::OfField ? array() : node;
  for (const FieldId id : columns) {
    if (kind == Kind::OfField || !format.array_of(id)) continue;
    format.fields[id].is_kept = true;
    rule.spanned_arrays.push_back(id);
    rule.node = format.nodes[node].children.front();
  }
}

}  // namespace joink::constraints
