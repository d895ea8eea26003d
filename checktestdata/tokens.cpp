#include "checktestdata/tokens.hpp"

#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::ctd {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_in_name(char c) { return is_alphanumeric(c) && !is_capital(c); }
bool is_octal(char c) { return c >= '0' && c <= '7'; }

}  // namespace

Location locate(std::string_view text, std::size_t offset, const std::string& name) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {name, std::ranges::count(before, '\n') + 1, std::ssize(line) + 1};
}

Token Tokens::take() {
  end_of_taken_ = at_;
  for (skip_while(is_space); peek() == '#'; skip_while(is_space)) {
    skip_while([](char c) { return c != '\n' && c != '\r'; });
  }
  Token token{.offset = at_};
  token.kind = scan(token.bytes);
  token.spelling = text_.substr(token.offset, at_ - token.offset);
  return std::exchange(next_, std::move(token));
}

bool Tokens::take(std::string_view spelling) {
  if (next_.spelling != spelling) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view spelling) {
  if (!take(spelling)) expected(quote(spelling));
}

void Tokens::fail(std::size_t offset, const std::string& cause) const {
  throw InputError(locate(text_, offset, name_), cause);
}

void Tokens::expected(const std::string& what, const std::string& advice) const {
  const std::string found =
      next_.kind == Token::Kind::End ? "the end of the script" : quote(next_.spelling);
  fail(next_.offset, "expected " + what + ", but found " + found + advice);
}

void Tokens::bound_nesting(int depth) const {
  if (depth <= max_nesting) return;
  fail(next_.offset, "this is nested more than " + std::to_string(max_nesting) + " deep");
}

char Tokens::peek(std::size_t ahead) const {
  return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
}

void Tokens::skip_while(bool (*wanted)(char)) {
  while (at_ < text_.size() && wanted(text_[at_])) ++at_;
}

Token::Kind Tokens::scan(std::string& bytes) {
  if (at_ == text_.size()) return Token::Kind::End;
  if (is_digit(peek())) return scan_number();
  if (is_capital(peek())) {
    skip_while(is_capital);
    return Token::Kind::Keyword;
  }
  if (is_in_name(peek())) {
    skip_while(is_in_name);
    return Token::Kind::Name;
  }
  if (peek() == '"') {
    bytes = scan_string();
    return Token::Kind::String;
  }
  const std::string_view two = text_.substr(at_, 2);
  const bool is_pair =
      two == "<=" || two == ">=" || two == "==" || two == "!=" || two == "&&" || two == "||";
  at_ += is_pair ? 2 : 1;
  skip_while(is_continuation);
  return Token::Kind::Symbol;
}

Token::Kind Tokens::scan_number() {
  Token::Kind kind = Token::Kind::Integer;
  skip_while(is_digit);
  if (peek() == '.') {
    kind = Token::Kind::Float;
    ++at_;
    skip_while(is_digit);
  }
  const std::size_t exponent = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
  if (to_lower(peek()) == 'e' && is_digit(peek(exponent))) {
    kind = Token::Kind::Float;
    at_ += exponent;
    skip_while(is_digit);
  }
  return kind;
}

std::string Tokens::scan_string() {
  const std::size_t start = at_++;
  std::string bytes;
  while (peek() != '"') {
    if (at_ == text_.size()) fail(start, "this string has no closing quote");
    const char byte = text_[at_++];
    if (byte == '\\') {
      scan_escape(bytes);
    } else if (byte != '\r' || peek() != '\n') {
      bytes += byte;
    }
  }
  ++at_;
  return bytes;
}

void Tokens::scan_escape(std::string& bytes) {
  constexpr std::string_view letters = "ntrbf\"\\";
  constexpr std::string_view meanings = "\n\t\r\b\f\"\\";
  if (is_octal(peek())) {
    const std::size_t start = at_;
    int code = 0;
    while (at_ < start + 3 && is_octal(peek())) code = code * 8 + (text_[at_++] - '0');
    if (code > 255) fail(start - 1, "an octal escape goes up to \\377");
    bytes += static_cast<char>(code);
  } else if (const std::size_t letter = letters.find(peek()); letter != std::string_view::npos) {
    bytes += meanings[letter];
    ++at_;
  } else if (peek() == '\n' || (peek() == '\r' && peek(1) == '\n')) {
    at_ = text_.find('\n', at_) + 1;
  } else {
    bytes += '\\';
  }
}

}  // namespace joink::ctd
