#include "constraints/syntax/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::constraints {
namespace {

constexpr int most_operations = 1000;

}  // namespace

Expression Comparison::of(Expression left, Expression right) const {
  if (is_swapped) std::swap(left, right);
  return combined(kind, std::move(left), std::move(right));
}

std::optional<FieldId> ExpressionParser::find(std::string_view name) const {
  const auto is_named = [&](FieldId id) { return format_.fields[id].name == name; };
  const auto found = std::find_if(visible.begin(), visible.end(), is_named);
  if (found == visible.end()) return std::nullopt;
  if (std::any_of(found + 1, visible.end(), is_named)) {
    scanner_.fail("several fields are called " + quote(name) + "; give them different names");
  }
  return *found;
}

FieldId ExpressionParser::take_field() {
  const std::size_t start = scanner_.here();
  const std::string name = scanner_.take_name();
  if (const std::optional<FieldId> field = find(name)) return *field;
  std::vector<std::string> known;
  for (const FieldId id : visible) {
    if (name.size() > 1 || equal_ignoring_case(name, format_.fields[id].name)) {
      known.push_back(format_.fields[id].name);
    }
  }
  const bool has_ended = std::any_of(format_.fields.begin(), format_.fields.end(),
                                     [&](const Field& field) { return field.name == name; });
  scanner_.fail_at(start, has_ended
                              ? quote(name) +
                                    " is not known here, since a name lives only to the end of its "
                                    "braces, or to the next '|'"
                              : quote(name) + " has not been read yet" + suggest(name, known));
}

std::optional<Comparison> ExpressionParser::take_comparison() {
  using Kind = Expression::Kind;
  constexpr std::array<std::pair<std::string_view, Comparison>, 6> signs = {
      {{"<=", {Kind::AtMost}},
       {"<", {Kind::Less}},
       {">=", {Kind::AtMost, true}},
       {">", {Kind::Less, true}},
       {"==", {Kind::Equal}},
       {"!=", {Kind::Different}}}};
  for (const auto& [sign, comparison] : signs) {
    if (scanner_.take(sign)) return comparison;
  }
  return std::nullopt;
}

void ExpressionParser::require_number(const Expression& expression) {
  if (expression.is_word) {
    scanner_.fail("a word stands where a number must; len(...) gives its length");
  }
  if (expression.is_condition()) scanner_.fail("a condition stands where a number must");
}

Expression ExpressionParser::number() {
  Expression expression = terms();
  require_number(expression);
  return expression;
}

Expression ExpressionParser::summand() {
  Expression expression = terms();
  if (!expression.is_condition()) require_number(expression);
  return expression;
}

Expression ExpressionParser::condition() {
  Expression expression = either();
  if (!expression.is_condition()) scanner_.expected("a comparison, such as '<=' or '!='");
  return expression;
}

// A whole number that constants give takes their place.
Expression ExpressionParser::operation(Expression::Kind kind, std::vector<Expression> operands) {
  if (++operations_ > most_operations) {
    scanner_.fail("constraints can have at most " + std::to_string(most_operations) +
                  " operations");
  }
  Expression result{kind, 0, 0, std::move(operands)};
  if (kind == Expression::Kind::Both || kind == Expression::Kind::Either) {
    if (!result.operands[0].is_condition() || !result.operands[1].is_condition()) {
      scanner_.fail("'and' and 'or' need a condition on each side");
    }
    return result;
  }
  if (result.is_condition() && result.operands[0].is_word && result.operands[1].is_word) {
    return result;
  }
  for (const Expression& operand : result.operands) require_number(operand);
  if (result.is_condition() || !result.fields().empty() || result.has_index()) return result;
  const Exact value = result.number({});
  if (!value.is_defined()) scanner_.fail("the number before this is too large, or divides by zero");
  return value.is_whole() ? constant(value) : result;
}

Expression ExpressionParser::either() {
  Expression left = both();
  while (scanner_.take("||") || scanner_.take_word("or")) {
    left = operation(Expression::Kind::Either, {left, both()});
  }
  return left;
}

Expression ExpressionParser::both() {
  Expression left = comparisons();
  while (scanner_.take("&&") || scanner_.take_word("and")) {
    left = operation(Expression::Kind::Both, {left, comparisons()});
  }
  return left;
}

Expression ExpressionParser::comparisons() {
  Expression left = terms();
  std::optional<Expression> all;
  while (const std::optional<Comparison> comparison = take_comparison()) {
    const Expression right = terms();
    const Expression link =
        operation(comparison->kind, comparison->of(std::exchange(left, right), right).operands);
    all = all ? operation(Expression::Kind::Both, {*all, link}) : link;
  }
  return all.value_or(left);
}

Expression ExpressionParser::terms() {
  Expression left = factors();
  for (bool adds = false; (adds = scanner_.take("+")) || scanner_.take("-");) {
    left =
        operation(adds ? Expression::Kind::Sum : Expression::Kind::Difference, {left, factors()});
  }
  return left;
}

// The star before a brace belongs to a repeat. A statement leaves out the one in 2n or n(n-1).
Expression ExpressionParser::factors() {
  using Kind = Expression::Kind;
  const auto begins_repeat = [&] {
    return scanner_.take("*") &&
           (scanner_.skip_line_ends(), scanner_.sees("{") || scanner_.sees("["));
  };
  Expression left = signed_power();
  while (!scanner_.looking_ahead(begins_repeat)) {
    const bool implies_product =
        scanner_.sees("(") || (left.kind == Kind::Constant && find(scanner_.next_name()));
    const Kind kind = implies_product || scanner_.take("*") ? Kind::Product
                      : scanner_.take("/")                  ? Kind::Quotient
                      : scanner_.take("%")                  ? Kind::Remainder
                                                            : Kind::Constant;
    if (kind == Kind::Constant) break;
    left = operation(kind, {left, signed_power()});
  }
  return left;
}

Expression ExpressionParser::signed_power() {
  const Scanner::Level level(scanner_);
  if (scanner_.take("-")) return operation(Expression::Kind::Negative, {signed_power()});
  Expression base = atom();
  if (const std::optional<Exact> exponent = scanner_.take_superscript()) {
    return operation(Expression::Kind::Power, {base, constant(*exponent)});
  }
  if (!scanner_.take("^")) return base;
  const bool is_braced = scanner_.take("{");
  const Expression exponent = is_braced ? terms() : signed_power();
  if (is_braced) scanner_.expect("}");
  return operation(Expression::Kind::Power, {base, exponent});
}

Expression ExpressionParser::atom() {
  if (const std::optional<Exact> number = scanner_.take_number()) {
    if (!number->is_defined()) scanner_.fail("the number before this has too many digits");
    return constant(*number);
  }
  if (std::optional<std::string> text = scanner_.take_quoted()) {
    return {Expression::Kind::Text, 0, 0, {}, std::move(*text), true};
  }
  if (scanner_.take("(")) {
    Expression inner = either();
    scanner_.expect(")");
    return inner;
  }
  if (scanner_.take_word("index")) return index_in(unknown_repeat);
  const std::string name(scanner_.next_name());
  if (name.empty()) scanner_.expected("a number or a name");
  const bool is_function =
      name == "min" || name == "max" || name == "abs" || name == "len" || name == "count";
  if (!is_function ||
      !scanner_.looking_ahead([&] { return scanner_.take_word(name) && scanner_.sees("("); })) {
    return use_of_field();
  }
  scanner_.take_word(name);
  scanner_.take("(");
  Expression result = call(name);
  scanner_.expect(")");
  return result;
}

Expression ExpressionParser::use_of_field() {
  const FieldId id = take_field();
  const bool is_word = format_.fields[id].kind == Field::Kind::Word;
  if (!scanner_.take("[")) return {Expression::Kind::Field, 0, id, {}, "", is_word};
  if (!is_word && !format_.array_of(id)) {
    scanner_.fail(quote(format_.fields[id].name) + " is one number, and has no elements");
  }
  format_.fields[id].is_kept = format_.array_of(id).has_value();
  Expression element{Expression::Kind::Element, 0, id, {number()}, "", is_word};
  scanner_.expect("]");
  return element;
}

Expression ExpressionParser::call(const std::string& function) {
  using Kind = Expression::Kind;
  if (function == "abs") return operation(Kind::Absolute, {terms()});
  if (function == "min" || function == "max") return extreme(function == "min");
  const FieldId id = take_field();
  const bool is_word = format_.fields[id].kind == Field::Kind::Word;
  if (!is_word && !format_.array_of(id)) scanner_.fail(function + " needs an array or a word");
  const Count& letters = format_.node_of(id).count;
  if (function == "len" && is_word) return letters.is_free ? letters.length : value_of(id);
  format_.fields[id].is_kept = format_.array_of(id).has_value();
  if (function == "len") return {Kind::Size, 0, id};
  scanner_.expect(",");
  return {Kind::Count, 0, id, {is_word ? counted_text(id) : number()}};
}

// It is of several numbers, or of one array.
Expression ExpressionParser::extreme(bool is_least) {
  using Kind = Expression::Kind;
  const std::string_view name = scanner_.next_name();
  if (!name.empty() &&
      scanner_.looking_ahead([&] { return scanner_.take_word(name) && scanner_.sees(")"); })) {
    const FieldId id = take_field();
    if (!format_.array_of(id) || format_.fields[id].kind == Field::Kind::Word) {
      scanner_.fail("min and max need an array of numbers, or several numbers");
    }
    format_.fields[id].is_kept = true;
    return {is_least ? Kind::Lowest : Kind::Highest, 0, id};
  }
  Expression result = number();
  while (scanner_.take(",")) {
    result = operation(is_least ? Kind::Least : Kind::Greatest, {result, terms()});
  }
  return result;
}

// A digit needs no quotes.
Expression ExpressionParser::counted_text(FieldId words) {
  Expression text = terms();
  if (text.kind == Expression::Kind::Constant) {
    text = {Expression::Kind::Text, 0, 0, {}, text.constant.text(), true};
  }
  const bool is_long = text.kind == Expression::Kind::Text && text.text.size() != 1;
  if (!text.is_word || (is_long && !format_.array_of(words))) {
    scanner_.fail(R"(count needs one letter here, as in count(s, "a"))");
  }
  return text;
}

}  // namespace joink::constraints
