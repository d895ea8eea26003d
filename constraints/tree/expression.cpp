#include "constraints/tree/expression.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

namespace joink::constraints {
namespace {

Exact truth(bool holds) { return holds ? 1 : 0; }

Exact of_two(Expression::Kind kind, const Item& left, const Item& right) {
  using Kind = Expression::Kind;
  const Exact& a = left.number;
  const Exact& b = right.number;
  if (!a.is_defined() || !b.is_defined()) return Exact::undefined();
  switch (kind) {
    case Kind::Sum: return a + b;
    case Kind::Difference: return a - b;
    case Kind::Product: return a * b;
    case Kind::Quotient: return a / b;
    case Kind::Remainder: return a % b;
    case Kind::Power: return power(a, b);
    case Kind::Least: return compare(a, b) < 0 ? a : b;
    case Kind::Greatest: return compare(a, b) > 0 ? a : b;
    case Kind::Less: return truth(compare(left, right) < 0);
    case Kind::AtMost: return truth(compare(left, right) <= 0);
    case Kind::Equal: return truth(compare(left, right) == 0);
    default: return truth(compare(left, right) != 0);
  }
}

}  // namespace

int compare(const Item& a, const Item& b) {
  return a.word.empty() && b.word.empty() ? compare(a.number, b.number) : a.word.compare(b.word);
}

void Array::add(const Item& item) {
  if (items.empty() || compare(item.number, lowest) < 0) lowest = item.number;
  if (items.empty() || compare(item.number, highest) > 0) highest = item.number;
  items.push_back(item);
}

Item Expression::item(const Values& values) const {
  if (kind == Kind::Text) return {text.size(), text};
  if (kind == Kind::Field && is_word) return values.latest[id];
  if (kind != Kind::Element) return {number(values)};
  const Exact place = operands[0].number(values);
  const std::vector<Item>& array = values.arrays[id].items;
  const std::string& word = values.latest[id].word;
  if (!place.is_defined() || place.floor() < 1 ||
      place.floor() > (array.empty() ? word.size() : array.size())) {
    return {Exact::undefined()};
  }
  const auto at = static_cast<std::size_t>(place.floor() - 1);
  return array.empty() ? Item{1, word.substr(at, 1)} : array[at];
}

Exact Expression::compute(const Values& values) const {
  switch (kind) {
    case Kind::Index: return values.indices[id];
    case Kind::Size: return values.arrays[id].items.size();
    case Kind::Text:
    case Kind::Element: return item(values).number;
    case Kind::Lowest:
    case Kind::Highest: {
      const Array& array = values.arrays[id];
      return array.items.empty()    ? Exact::undefined()
             : kind == Kind::Lowest ? array.lowest
                                    : array.highest;
    }
    case Kind::Count: {
      const Item wanted = operands[0].item(values);
      const std::vector<Item>& array = values.arrays[id].items;
      const std::string& word = values.latest[id].word;
      if (!wanted.number.is_defined()) return wanted.number;
      if (array.empty() && wanted.word.size() == 1) {
        return std::count(word.begin(), word.end(), wanted.word[0]);
      }
      return std::count_if(array.begin(), array.end(),
                           [&](const Item& one) { return compare(one, wanted) == 0; });
    }
    case Kind::Negative: return Exact(0) - operands[0].number(values);
    case Kind::Absolute: {
      const Exact value = operands[0].number(values);
      return of_two(Kind::Greatest, {value}, {Exact(0) - value});
    }
    case Kind::Both:
    case Kind::Either: {
      const Exact first = operands[0].number(values);
      return first == truth(kind == Kind::Both) ? operands[1].number(values) : first;
    }
    default: return of_two(kind, operands[0].item(values), operands[1].item(values));
  }
}

std::vector<FieldId> Expression::fields() const {
  std::set<FieldId> all;
  if (kind == Kind::Field || (kind >= Kind::Element && kind <= Kind::Size)) all.insert(id);
  for (const Expression& operand : operands) {
    for (const FieldId field : operand.fields()) all.insert(field);
  }
  return {all.begin(), all.end()};
}

bool Expression::has_index() const {
  return kind == Kind::Index || std::any_of(operands.begin(), operands.end(),
                                            [](const Expression& one) { return one.has_index(); });
}

bool operator==(const Expression& a, const Expression& b) {
  return a.kind == b.kind && a.constant == b.constant && a.id == b.id && a.text == b.text &&
         a.operands == b.operands;
}

Expression constant(const Exact& value) { return {Expression::Kind::Constant, value}; }
Expression value_of(FieldId field) { return {Expression::Kind::Field, 0, field}; }
Expression index_in(NodeId repeat) { return {Expression::Kind::Index, 0, repeat}; }

Expression combined(Expression::Kind kind, Expression left, Expression right) {
  Expression both{kind};
  both.operands.push_back(std::move(left));
  both.operands.push_back(std::move(right));
  return both;
}

Expression plus(Expression base, int offset) {
  if (offset == 0) return base;
  return combined(offset > 0 ? Expression::Kind::Sum : Expression::Kind::Difference,
                  std::move(base), constant(std::abs(offset)));
}

}  // namespace joink::constraints
