// Reads the expressions and the conditions of constraints.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "constraints/syntax/scanner.hpp"
#include "constraints/tree/constraints.hpp"

namespace joink::constraints {

// An `index` has this for its repeat until the place of its expression is known.
inline constexpr NodeId unknown_repeat = std::numeric_limits<NodeId>::max();

// Always says that its left side is less or equal, so ">" has its sides swapped.
struct Comparison {
  Expression::Kind kind;
  bool is_swapped = false;

  Expression of(Expression left, Expression right) const;
};

class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, Constraints& format) : scanner_(scanner), format_(format) {}

  Expression number();
  Expression condition();
  Expression summand();  // It is a number, or a condition in brackets, which counts 1 if it holds.
  std::optional<Comparison> take_comparison();

  std::optional<FieldId> find(std::string_view name) const;
  FieldId take_field();

  std::vector<FieldId> visible;  // Expressions may name these fields.

 private:
  Expression either();
  Expression both();
  Expression comparisons();
  Expression terms();
  Expression factors();
  Expression signed_power();
  Expression atom();
  Expression call(const std::string& function);
  Expression extreme(bool is_least);
  Expression counted_text(FieldId words);
  Expression use_of_field();
  Expression operation(Expression::Kind kind, std::vector<Expression> operands);
  void require_number(const Expression& expression);

  Scanner& scanner_;
  Constraints& format_;
  int operations_ = 0;
};

}  // namespace joink::constraints
