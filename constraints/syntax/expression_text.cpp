#include "constraints/syntax/expression_text.hpp"

#include <array>

#include "common/text/words.hpp"

namespace joink::constraints {
namespace {

// A later one binds more tightly.
enum Binding { OfEither, OfBoth, OfComparison, OfSum, OfProduct, OfSign, OfPower, OfAtom };

struct Infix {
  Expression::Kind kind;
  const char* sign;
  Binding binding;
};

constexpr std::array<Infix, 12> infixes = {{
    {Expression::Kind::Either, " or ", OfEither},
    {Expression::Kind::Both, " and ", OfBoth},
    {Expression::Kind::Less, " < ", OfComparison},
    {Expression::Kind::AtMost, " <= ", OfComparison},
    {Expression::Kind::Equal, " == ", OfComparison},
    {Expression::Kind::Different, " != ", OfComparison},
    {Expression::Kind::Sum, "+", OfSum},
    {Expression::Kind::Difference, "-", OfSum},
    {Expression::Kind::Product, "*", OfProduct},
    {Expression::Kind::Quotient, "/", OfProduct},
    {Expression::Kind::Remainder, "%", OfProduct},
    {Expression::Kind::Power, "^", OfPower},
}};

// 200000 is 2e5.
std::string short_text_of(const Exact& number) {
  constexpr std::size_t fewest_zeros = 4;
  const std::string text = number.text();
  const std::size_t digits = text.find_last_not_of('0') + 1;
  const bool is_round =
      digits == (text.front() == '-' ? 2 : 1) && text.size() >= digits + fewest_zeros;
  return is_round ? text.substr(0, digits) + "e" + std::to_string(text.size() - digits) : text;
}

std::string text_binding(const Expression& expression, int least, const Constraints& format) {
  using Kind = Expression::Kind;
  const auto operand = [&](std::size_t index, int binding = OfEither) {
    return text_binding(expression.operands[index], binding, format);
  };
  const auto bound = [&](const std::string& text, int binding) {
    return binding < least ? "(" + text + ")" : text;
  };
  const auto name = [&] { return format.fields[expression.id].name; };
  for (const auto& [kind, sign, binding] : infixes) {
    if (kind == expression.kind) {
      return bound(
          operand(0, binding == OfPower ? OfAtom : binding) + sign + operand(1, binding + 1),
          binding);
    }
  }
  switch (expression.kind) {
    case Kind::Constant:
      return bound(short_text_of(expression.constant),
                   compare(expression.constant, Exact(0)) < 0 ? OfSign : OfAtom);
    case Kind::Text: return quoted_text(expression.text);
    case Kind::Field:
      return format.fields[expression.id].kind == Field::Kind::Word && !expression.is_word
                 ? "len(" + name() + ")"
                 : name();
    case Kind::Index: return "index";
    case Kind::Element: return name() + "[" + operand(0) + "]";
    case Kind::Count: return "count(" + name() + ", " + operand(0) + ")";
    case Kind::Lowest: return "min(" + name() + ")";
    case Kind::Highest: return "max(" + name() + ")";
    case Kind::Size: return "len(" + name() + ")";
    case Kind::Negative: return bound("-" + operand(0, OfSign), OfSign);
    case Kind::Absolute: return "abs(" + operand(0) + ")";
    default:
      return (expression.kind == Kind::Least ? "min(" : "max(") + operand(0) + ", " + operand(1) +
             ")";
  }
}

}  // namespace

std::string text_of(const Expression& expression, const Constraints& format) {
  return text_binding(expression, OfEither, format);
}

std::string factor_text_of(const Expression& expression, const Constraints& format) {
  return text_binding(expression, OfProduct, format);
}

std::string quoted_text(std::string_view text) {
  return '"' + replace_all(replace_all(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string names_of(const std::vector<FieldId>& fields, const Constraints& format) {
  std::string text;
  for (const FieldId id : fields) text += (text.empty() ? "" : ", ") + format.fields[id].name;
  return text;
}

}  // namespace joink::constraints
