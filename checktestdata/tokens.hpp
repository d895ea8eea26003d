// Cuts a script into words, numbers, strings and symbols, one token ahead of the parser.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "checktestdata/script.hpp"

namespace joink::ctd {

struct Token {
  enum class Kind { Keyword, Name, Integer, Float, String, Symbol, End };

  Kind kind = Kind::End;
  std::size_t offset = 0;
  std::string_view spelling;
  std::string bytes;  // These are what a string stands for, once its escapes are read.
};

class Tokens {
 public:
  explicit Tokens(const Script& script) : name_(script.name), text_(script.text) { take(); }

  const Token& next() const { return next_; }
  std::size_t end_of_taken() const { return end_of_taken_; }

  Token take();
  bool take(std::string_view spelling);
  void expect(std::string_view spelling);

  // These throw InputError.
  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const;
  [[noreturn]] void expected(const std::string& what, const std::string& advice = "") const;

  // Throws if the parser has gone deeper than max_nesting.
  void bound_nesting(int depth) const;

 private:
  char peek(std::size_t ahead = 0) const;
  void skip_while(bool (*wanted)(char));
  Token::Kind scan(std::string& bytes);
  Token::Kind scan_number();
  std::string scan_string();
  void scan_escape(std::string& bytes);

  std::string name_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t end_of_taken_ = 0;
  Token next_;
};

}  // namespace joink::ctd
