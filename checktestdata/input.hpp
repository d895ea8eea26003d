// Reads the input under test, byte for byte, in the pieces that a script asks for.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "checktestdata/matcher.hpp"
#include "checktestdata/script.hpp"
#include "checktestdata/value.hpp"

namespace joink::ctd {

// The input is not what the script asks for. It never leaves the interpreter.
struct Mismatch : std::runtime_error {
  Mismatch(std::size_t at, const std::string& cause) : std::runtime_error(cause), offset(at) {}

  std::size_t offset;
};

// It includes both of its ends.
struct Range {
  Value low;
  Value high;
};

// Each `read` throws Mismatch unless what it asks for comes next.
class Input {
 public:
  explicit Input(std::string_view text) : text_(text) {}

  std::size_t offset() const { return at_; }
  std::string_view rest() const { return text_.substr(at_); }

  void read_byte(char byte);
  void read_end() const;
  void read_string(std::string_view wanted);
  std::string_view read_match(Matcher& matcher, std::string_view pattern);
  Value read_integer(const Range& range);
  Value read_float(const Range& range, Notation notation, const std::optional<Range>& decimals);

 private:
  bool take(char byte);
  std::string_view take_digits();
  bool take_exponent(std::size_t start);
  Value within(const Range& range, Value number, const char* noun, std::size_t start) const;
  [[noreturn]] void expected(const std::string& what, std::size_t start) const;

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace joink::ctd
