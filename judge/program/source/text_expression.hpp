// Works out the expressions from which contestants build the names of files, in any of our
// languages: literals, variables, arguments, concatenation, formatting and replacing.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "judge/program/source/lexer.hpp"

namespace joink::judge {

// These stand in a value for the program's first and second arguments, and for a part that cannot
// be worked out. The first has an extension, since programs often replace it.
inline constexpr std::string_view first_argument = "\1.in";
inline constexpr std::string_view second_argument = "\2";
inline constexpr std::string_view unknown_part = "\3";

using CodeWords = std::span<const Token>;

// Returns the text of the word at `index`, which is empty past the end.
std::string_view word_at(CodeWords words, std::size_t index);

class TextExpressions {
 public:
  // The file's name tells how its language counts arguments and writes backslashes.
  explicit TextExpressions(const std::string& file_name);

  // If `words` start with such an expression, this takes it off them and returns its value.
  std::optional<std::string> take(CodeWords& words) const;

  void assign(std::string_view variable, const std::string& value);

 private:
  std::optional<std::string> take_term(CodeWords& words) const;
  std::optional<std::string> take_argument(CodeWords& words) const;
  std::string literal_value(std::string_view literal, std::string_view prefix) const;
  bool apply_suffix(CodeWords& words, std::string& value) const;

  std::string extension_;
  std::map<std::string, std::string, std::less<>> variables_;
};

// Puts `argument` in the place of the first %s, {} or {0} in `format`.
std::string formatted(std::string format, const std::string& argument);

}  // namespace joink::judge
