// Cuts source code into tokens, well enough to tell code from comments and literals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace joink::judge {

enum class Syntax { CLike, Java, Python };

// Returns the syntax of the language with this id, if the lexer knows it.
std::optional<Syntax> syntax_of(const std::string& language);

struct Token {
  enum class Kind { Space, Comment, Literal, Name, Number, Operator };

  Kind kind = Kind::Space;
  std::string_view text;
};

// Takes the first token off `source`, which must not be empty. Any bytes at all give tokens, and
// the tokens together are exactly those bytes.
Token take_token(std::string_view& source, Syntax syntax);

}  // namespace joink::judge
