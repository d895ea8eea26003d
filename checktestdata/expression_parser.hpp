// Parses values and tests. They share one grammar, since a '(' may open either.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "checktestdata/script.hpp"
#include "checktestdata/tokens.hpp"

namespace joink::ctd {

// Each `depth` counts the blocks and brackets around what is to be parsed.
class ExpressionParser {
 public:
  // Each new variable's name is added to `variables`.
  ExpressionParser(Tokens& tokens, std::vector<std::string>& variables)
      : tokens_(tokens), variables_(variables) {}

  Expression value(int depth);
  Expression test(int depth);
  Expression variable(int depth);
  std::vector<Expression> names();  // These are variables without indices, between commas.

 private:
  Expression binary(int lowest_precedence, int depth);
  Expression operand(int depth);
  Expression function(int depth);
  Expression name();
  Expression checked(Expression expression, bool as_test, std::size_t offset) const;

  Tokens& tokens_;
  std::vector<std::string>& variables_;
  std::map<std::string_view, std::size_t> positions_;
};

}  // namespace joink::ctd
