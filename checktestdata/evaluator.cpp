#include "checktestdata/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "checktestdata/unique.hpp"

namespace joink::ctd {
namespace {

constexpr std::size_t max_facts = 8;

[[noreturn]] void wrong_type(const std::string& wanted, const Value& value) {
  const std::string type = value.is_string() ? "string" : value.is_integer() ? "integer" : "float";
  throw Error("expected " + wanted + ", but found the " + type + " " + value.show());
}

Value within_limit(Value literal) {
  if (!literal.is_set()) throw Error("written out, a number here has " + too_many_digits());
  return literal;
}

}  // namespace

Value Evaluator::value(const Expression& expression) {
  if (!expression.is_constant) return compute(expression);
  if (!expression.constant.is_set()) expression.constant = compute(expression);
  return expression.constant;
}

Value Evaluator::integer(const Expression& expression) {
  Value result = value(expression);
  if (!result.is_integer()) wrong_type("an integer", result);
  return result;
}

Value Evaluator::number(const Expression& expression) {
  Value result = value(expression);
  if (result.is_string()) wrong_type("a number", result);
  return result;
}

Value Evaluator::string(const Expression& expression) {
  Value result = value(expression);
  if (!result.is_string()) wrong_type("a string", result);
  return result;
}

Value Evaluator::compute(const Expression& expression) {
  using enum Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case Integer: return within_limit(Value::parse_integer(expression.literal));
    case Float: return within_limit(Value::parse_float(expression.literal));
    case String: return Value(expression.literal);
    case Length: return Value(std::ssize(string(operands[0]).text()));
    case Calculate: {
      const Value left = value(operands[0]);
      return calculate(left, expression.arithmetic, value(operands[1]));
    }
    default: return look_up(expression);
  }
}

bool Evaluator::holds(const Expression& test) {
  using enum Expression::Kind;
  const std::vector<Expression>& operands = test.operands;
  switch (test.kind) {
    case Not: return !holds(operands[0]);
    case And: return holds(operands[0]) && holds(operands[1]);
    case Or: return holds(operands[0]) || holds(operands[1]);
    case IsEof: return input_.rest().empty();
    case Match: return input_.rest().substr(0, 1).find_first_of(string(operands[0]).text()) == 0;
    case Unique: return !find_repeat(test);
    case InArray: return defined(operands[1]).contains(value(operands[0]));
    default: return compare(test);
  }
}

bool Evaluator::compare(const Expression& comparison) {
  const Value a = value(comparison.operands[0]);
  const Value b = value(comparison.operands[1]);
  if (a.is_string() != b.is_string()) {
    throw Error("a string cannot be compared with a number: " + a.show() + " and " + b.show());
  }
  const auto order = a <=> b;
  const auto [less, equal, greater] = comparison.relation;
  return std::is_lt(order) ? less : std::is_gt(order) ? greater : equal;
}

std::optional<std::string> Evaluator::find_repeat(const Expression& unique) {
  std::vector<Column> columns;
  columns.reserve(unique.operands.size());
  for (const Expression& name : unique.operands) {
    columns.push_back({names_[name.variable], &defined(name)});
  }
  return why_not_unique(columns);
}

Indices Evaluator::push_indices(const Expression& element) {
  for (const Expression& index : element.operands) indices_.push_back(integer(index));
  return Indices(indices_).last(element.operands.size());
}

void Evaluator::pop_indices(const Expression& element) {
  indices_.resize(indices_.size() - element.operands.size());
}

Value Evaluator::look_up(const Expression& element) {
  const Indices indices = push_indices(element);
  const Value* found = variables_[element.variable].find(indices);
  if (found == nullptr) {
    throw Error(element_name(names_[element.variable], indices) + " is not set");
  }
  pop_indices(element);
  return *found;
}

void Evaluator::set(const Expression& element, Value value) {
  variables_[element.variable].set(push_indices(element), std::move(value));
  pop_indices(element);
}

Variable& Evaluator::defined(const Expression& name) {
  Variable& variable = variables_[name.variable];
  if (variable.size() == 0) throw Error(names_[name.variable] + " is not set");
  return variable;
}

std::string Evaluator::explain(const Expression& test) {
  std::vector<std::string> facts;
  gather_facts(test, facts);
  std::string text;
  for (const std::string& fact : facts) text += (text.empty() ? "" : "; ") + fact;
  return text;
}

void Evaluator::gather_facts(const Expression& expression, std::vector<std::string>& facts) {
  if (facts.size() == max_facts) return;
  std::optional<std::string> fact;
  try {
    if (expression.kind == Expression::Kind::Unique) {
      fact = find_repeat(expression);
    } else if (expression.kind == Expression::Kind::Variable) {
      fact = element_name(names_[expression.variable], push_indices(expression));
      pop_indices(expression);
      *fact += " = " + look_up(expression).show();
    } else {
      for (const Expression& operand : expression.operands) gather_facts(operand, facts);
    }
  } catch (const Error&) {
    return;  // The test did not need this part, which may therefore have no value.
  }
  if (fact && std::ranges::count(facts, *fact) == 0) facts.push_back(*fact);
}

}  // namespace joink::ctd
