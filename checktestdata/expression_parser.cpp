#include "checktestdata/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace joink::ctd {
namespace {

using Form = Expression::Kind;

// As in the original program, && and || bind equally, and every operator groups from the left.
enum Precedence { Logic, Comparison, Sum, Product, Exponent };

struct Operator {
  std::string_view symbol;
  Precedence precedence;
  Form form;
  Arithmetic arithmetic = Arithmetic::Add;
  Expression::Relation relation;
};

constexpr std::array<Operator, 14> operators = {{
    {"&&", Logic, Form::And},
    {"||", Logic, Form::Or},
    {"<", Comparison, Form::Compare, {}, {.less = true}},
    {">", Comparison, Form::Compare, {}, {.greater = true}},
    {"==", Comparison, Form::Compare, {}, {.equal = true}},
    {"<=", Comparison, Form::Compare, {}, {.less = true, .equal = true}},
    {">=", Comparison, Form::Compare, {}, {.equal = true, .greater = true}},
    {"!=", Comparison, Form::Compare, {}, {.less = true, .greater = true}},
    {"+", Sum, Form::Calculate, Arithmetic::Add},
    {"-", Sum, Form::Calculate, Arithmetic::Subtract},
    {"*", Product, Form::Calculate, Arithmetic::Multiply},
    {"/", Product, Form::Calculate, Arithmetic::Divide},
    {"%", Product, Form::Calculate, Arithmetic::Remainder},
    {"^", Exponent, Form::Calculate, Arithmetic::Power},
}};

Expression literal(Form form, std::string_view text) {
  return {.kind = form, .literal = std::string(text), .is_constant = true};
}

// Adds an operand. An expression stays constant only while all of its operands are.
Expression with(Expression parent, Expression operand) {
  parent.height = std::max(parent.height, operand.height + 1);
  parent.is_constant = parent.is_constant && operand.is_constant;
  parent.operands.push_back(std::move(operand));
  return parent;
}

Expression joined(Expression left, const Operator& by, Expression right) {
  Expression parent{
      .kind = by.form, .arithmetic = by.arithmetic, .relation = by.relation, .is_constant = true};
  return with(with(std::move(parent), std::move(left)), std::move(right));
}

const Operator* find_operator(std::string_view symbol) {
  const auto* found = std::ranges::find(operators, symbol, &Operator::symbol);
  return found == operators.end() ? nullptr : found;
}

}  // namespace

Expression ExpressionParser::value(int depth) {
  const std::size_t start = tokens_.next().offset;
  return checked(binary(Sum, depth), false, start);
}

Expression ExpressionParser::test(int depth) {
  const std::size_t start = tokens_.next().offset;
  Expression condition = binary(Logic, depth);
  if (tokens_.next().spelling == "=") tokens_.expected("'=='");
  return checked(std::move(condition), true, start);
}

Expression ExpressionParser::variable(int depth) {
  Expression element = name();
  if (!tokens_.take("[")) return element;
  do {
    tokens_.bound_nesting(depth + static_cast<int>(element.operands.size()));
    element = with(std::move(element), value(depth + 1));
  } while (tokens_.take(","));
  tokens_.expect("]");
  return element;
}

std::vector<Expression> ExpressionParser::names() {
  std::vector<Expression> list;
  do {
    list.push_back(name());
  } while (tokens_.take(","));
  return list;
}

Expression ExpressionParser::binary(int lowest_precedence, int depth) {
  tokens_.bound_nesting(depth);
  const std::size_t start = tokens_.next().offset;
  Expression left = operand(depth);
  while (const Operator* by = find_operator(tokens_.next().spelling)) {
    if (by->precedence < lowest_precedence) break;
    const bool of_tests = by->precedence == Logic;
    left = checked(std::move(left), of_tests, start);
    tokens_.take();
    const std::size_t right_start = tokens_.next().offset;
    Expression right = checked(binary(by->precedence + 1, depth), of_tests, right_start);
    left = joined(std::move(left), *by, std::move(right));
    if (left.height > max_operator_run) {
      tokens_.fail(start, "this chains more than " + std::to_string(max_operator_run) +
                              " operators; split it with SET");
    }
  }
  return left;
}

Expression ExpressionParser::operand(int depth) {
  switch (tokens_.next().kind) {
    case Token::Kind::Integer: return literal(Form::Integer, tokens_.take().spelling);
    case Token::Kind::Float: return literal(Form::Float, tokens_.take().spelling);
    case Token::Kind::String: return literal(Form::String, tokens_.take().bytes);
    case Token::Kind::Name: return variable(depth);
    case Token::Kind::Keyword: return function(depth + 1);
    default: break;
  }
  // As in the original program, a '!' covers all of the test after it: !a && b is !(a && b).
  if (tokens_.take("!")) return with({.kind = Form::Not}, test(depth + 1));
  if (tokens_.take("-")) {
    const std::size_t start = tokens_.next().offset;
    Expression negated = checked(binary(Exponent, depth + 1), false, start);
    return joined(literal(Form::Integer, "0"), *find_operator("-"), std::move(negated));
  }
  if (!tokens_.take("(")) tokens_.expected("a value");
  Expression inner = binary(Logic, depth + 1);
  tokens_.expect(")");
  return inner;
}

Expression ExpressionParser::function(int depth) {
  if (tokens_.take("ISEOF")) return {.kind = Form::IsEof};
  const auto opens = [&](std::string_view keyword) {
    if (!tokens_.take(keyword)) return false;
    tokens_.expect("(");
    return true;
  };
  Expression call;
  if (opens("STRLEN")) {
    call = with({.kind = Form::Length}, value(depth));
  } else if (opens("MATCH")) {
    call = with({.kind = Form::Match}, value(depth));
  } else if (opens("UNIQUE")) {
    call = {.kind = Form::Unique, .operands = names()};
  } else if (opens("INARRAY")) {
    call = with({.kind = Form::InArray}, value(depth));
    tokens_.expect(",");
    call = with(std::move(call), variable(depth));
  } else {
    tokens_.expected("a value", "; variables are in lower case");
  }
  tokens_.expect(")");
  return call;
}

Expression ExpressionParser::name() {
  if (tokens_.next().kind != Token::Kind::Name) tokens_.expected("a variable in lower case");
  const Token word = tokens_.take();
  const Token& after = tokens_.next();
  if (after.offset == tokens_.end_of_taken() &&
      (after.spelling == "_" || after.kind == Token::Kind::Keyword)) {
    tokens_.fail(word.offset, "a variable's name has only lower-case letters and digits");
  }
  const auto [entry, is_new] = positions_.try_emplace(word.spelling, variables_.size());
  if (is_new) variables_.emplace_back(word.spelling);
  return {.kind = Form::Variable, .variable = entry->second};
}

Expression ExpressionParser::checked(Expression expression, bool as_test,
                                     std::size_t offset) const {
  if (expression.is_test() == as_test) return expression;
  tokens_.fail(offset, as_test ? "expected a test, such as a comparison, but found a value"
                               : "expected a value, but found a test");
}

}  // namespace joink::ctd
