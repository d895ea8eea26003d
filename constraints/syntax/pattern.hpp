// The pattern of a word, written as for testlib: letters, [a-z], [^0], (a|b), and counts such as ?,
// *, +, {n} and {1,50}. A count is an expression, and a full stop stands for itself.
#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/text/regex.hpp"
#include "constraints/syntax/expression_parser.hpp"

namespace joink::constraints {

using LetterSet = std::bitset<256>;

struct Pattern {
  Regex::Kind kind = Regex::Kind::Sequence;
  LetterSet letters;
  std::vector<Pattern> parts;
  Expression least = constant(1);
  std::optional<Expression> most = constant(1);

  Regex regex_for(const Values& values) const;
  LetterSet all_letters() const;
  Range lengths(const Constraints& format) const;
  std::string text(const Constraints& format) const;
  void for_each_count(const std::function<void(Expression&)>& visit);
};

Pattern read_pattern(Scanner& scanner, ExpressionParser& expressions);

LetterSet letters_in(std::string_view text);
std::string class_text_of(const LetterSet& letters);  // "[a-z]"
std::string literal_text_of(std::string_view word);

}  // namespace joink::constraints
