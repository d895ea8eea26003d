#include "judge/program/source/lexer.hpp"

#include <algorithm>
#include <array>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// These must not be read as two shorter operators.
constexpr auto long_operators = std::to_array<std::string_view>(
    {"<=>", "<<=", ">>=", ">>>", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--",
     "+=", "-=", "->"});

bool is_name_part(char c) { return is_alphanumeric(c) || c == '_' || c == '$' || !is_ascii(c); }

// Returns the length up to and including the first `closer` from `start` on. With `escapes`, a
// backslash hides the character after it.
std::size_t length_through(std::string_view text, std::size_t start, std::string_view closer,
                           bool escapes) {
  for (std::size_t i = start; i < text.size(); ++i) {
    if (text.substr(i).starts_with(closer)) return i + closer.size();
    if (escapes && text[i] == '\\') i += text.substr(i + 1).starts_with("\r\n") ? 2 : 1;
  }
  return text.size();
}

// This and the next function give 0 if `text` does not start with such a token.
std::size_t comment_length(std::string_view text, Syntax syntax) {
  if (syntax != Syntax::Python && text.starts_with("/*")) {
    return length_through(text, 2, "*/", false);
  }
  if (!text.starts_with(syntax == Syntax::Python ? "#" : "//")) return 0;
  if (syntax == Syntax::CLike) return length_through(text, 0, "\n", true);
  return std::min(text.find_first_of("\r\n"), text.size());
}

std::size_t literal_length(std::string_view text, Syntax syntax) {
  for (const std::string_view mark : {R"(""")", "'''", "\"", "'"}) {
    if (text.starts_with(mark)) return length_through(text, mark.size(), mark, true);
  }
  const std::size_t open = text.substr(0, 19).find('(');
  if (syntax != Syntax::CLike || !text.starts_with("R\"") || open == std::string_view::npos) {
    return 0;
  }
  return length_through(text, open, ")" + std::string(text.substr(2, open - 2)) + "\"", false);
}

Token first_token(std::string_view text, Syntax syntax) {
  using enum Token::Kind;
  const auto all_that = [&](auto belongs) {
    return std::string_view(text.begin(), std::ranges::find_if_not(text, belongs));
  };
  if (is_space(text.front())) return {Space, all_that(is_space)};
  if (const std::size_t length = comment_length(text, syntax)) {
    return {Comment, text.substr(0, length)};
  }
  if (const std::size_t length = literal_length(text, syntax)) {
    return {Literal, text.substr(0, length)};
  }
  if (is_digit(text.front())) {
    return {Number, all_that([](char c) { return is_name_part(c) || c == '.' || c == '\''; })};
  }
  if (is_name_part(text.front())) return {Name, all_that(is_name_part)};
  const auto* const known =
      std::ranges::find_if(long_operators, [&](auto token) { return text.starts_with(token); });
  return {Operator, text.substr(0, known == long_operators.end() ? 1 : known->size())};
}

}  // namespace

std::optional<Syntax> syntax_of(const std::string& language) {
  if (language == "c" || language == "cpp") return Syntax::CLike;
  if (language == "java") return Syntax::Java;
  if (language == "python3" || language == "python2" || language == "pypy3") return Syntax::Python;
  return std::nullopt;
}

Token take_token(std::string_view& source, Syntax syntax) {
  const Token token = first_token(source, syntax);
  source.remove_prefix(token.text.size());
  return token;
}

}  // namespace joink::judge
