// A source as a row of tokens whose brackets are paired. That tells statements, declarations and
// templates apart well enough without a parser, since the compiler has the last word.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "judge/program/source/lexer.hpp"

namespace joink::search {

using judge::Syntax;

// A place in the row. There is an empty token at every place outside it.
using TokenIndex = std::ptrdiff_t;
inline constexpr TokenIndex nowhere = -1;

// Both ends belong to it.
struct TokenSpan {
  TokenIndex first = nowhere;
  TokenIndex last = nowhere;

  bool operator==(const TokenSpan&) const = default;
};

struct CodeToken {
  judge::Token::Kind kind = judge::Token::Kind::Space;
  std::string_view text;
  std::size_t offset = 0;
  TokenIndex partner = nowhere;  // This is the other bracket of a pair.
  TokenIndex parent = nowhere;   // This is the innermost open bracket around it.

  std::size_t end() const { return offset + text.size(); }
  bool is(std::initializer_list<std::string_view> texts) const;
  bool is_number() const { return kind == judge::Token::Kind::Number; }
  // No keyword counts that an expression can follow, such as `return`.
  bool is_name() const;
};

// Spaces, comments and imports are left out. The brackets of a template are a pair, and so are the
// "#" and the "\n" of a directive, between which only a #define keeps its tokens.
class Code {
 public:
  // The source must outlive it.
  Code(std::string_view source, Syntax syntax);

  std::string_view source() const { return source_; }
  Syntax syntax() const { return syntax_; }
  TokenIndex size() const { return std::ssize(tokens_); }
  const CodeToken& operator[](TokenIndex place) const;

  bool opens(TokenIndex place) const { return (*this)[place].partner > place; }
  bool closes(TokenIndex place) const { return (*this)[place].partner != nowhere && !opens(place); }
  // Says whether this is a brace around statements or members, and not around values.
  bool is_block(TokenIndex place) const;
  // Returns the nearest bracket of this kind that is open at the place, or `nowhere`.
  TokenIndex inside(TokenIndex place, std::string_view bracket) const;
  bool is_in_function(TokenIndex place) const;

  // Returns where the statement, the declaration or the directive around the place begins.
  TokenIndex statement_start(TokenIndex place) const;
  // Says whether one of the words comes before the place in that statement.
  bool statement_has(TokenIndex place, std::initializer_list<std::string_view> words) const;
  // Says whether the name at this place is being declared.
  bool is_declared(TokenIndex name) const;
  // Says whether this "[" holds the size of an array that is being declared.
  bool opens_array_size(TokenIndex place) const;
  // Returns what the commas part inside a pair of brackets.
  std::vector<TokenSpan> items(TokenIndex open) const;

  // Returns the tokens on one line, without the comments between them.
  std::string flat(TokenSpan span) const;

 private:
  void read_tokens();
  void add(judge::Token token, std::size_t offset);
  void pair_brackets();
  void pair_template(TokenIndex open);
  void find_parents();

  std::string_view source_;
  Syntax syntax_;
  std::vector<CodeToken> tokens_;
};

}  // namespace joink::search
