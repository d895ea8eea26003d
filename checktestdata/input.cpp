#include "checktestdata/input.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::ctd {
namespace {

// Names the white space or the word with which `text` starts.
std::string describe_start(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text.starts_with("\r\n")) return "a Windows line end (CR LF)";
  if (text.starts_with("\xEF\xBB\xBF")) return "a byte-order mark";
  switch (text.front()) {
    case ' ': return "a space";
    case '\t': return "a tab";
    case '\n': return "the end of the line";
    default: return quote(text.substr(0, text.find_first_of(" \t\r\n", 1)));
  }
}

std::string describe_range(const Range& range) {
  return "from " + range.low.show() + " to " + range.high.show();
}

bool includes(const Range& range, const Value& value) {
  return range.low <= value && value <= range.high;
}

bool has_leading_zero(std::string_view digits) { return digits.size() > 1 && digits[0] == '0'; }

}  // namespace

void Input::read_byte(char byte) {
  if (!take(byte)) expected(describe_start({&byte, 1}), at_);
}

void Input::read_end() const {
  if (at_ < text_.size()) expected("the end of the input", at_);
}

void Input::read_string(std::string_view wanted) {
  if (!rest().starts_with(wanted)) {
    const std::string_view found = rest().substr(0, wanted.size());
    if (found.size() <= 1) expected(quote(wanted), at_);
    throw Mismatch(at_, "expected " + quote(wanted) + ", but found " + quote(found));
  }
  at_ += wanted.size();
}

std::string_view Input::read_match(Matcher& matcher, std::string_view pattern) {
  const auto length = matcher.match(rest());
  if (!length) expected("text that matches " + quote(pattern), at_);
  at_ += *length;
  return text_.substr(at_ - *length, *length);
}

Value Input::read_integer(const Range& range) {
  const std::size_t start = at_;
  const bool negative = take('-');
  const std::string_view digits = take_digits();
  if (digits.empty()) expected("an integer " + describe_range(range), start);
  if (has_leading_zero(digits)) expected("an integer without leading zeros", start);
  if (negative && digits == "0") expected("zero without a sign", start);
  return within(range, Value::parse_integer(text_.substr(start, at_ - start)), "an integer", start);
}

Value Input::read_float(const Range& range, Notation notation,
                        const std::optional<Range>& decimals) {
  const std::size_t start = at_;
  take('-');
  const std::string_view whole = take_digits();
  if (whole.empty()) expected("a number " + describe_range(range), start);
  if (has_leading_zero(whole)) expected("a number without leading zeros", start);
  const bool has_point = take('.');
  const std::string_view fraction = take_digits();
  if (has_point && fraction.empty()) expected("a number with a digit after its point", start);
  const bool has_exponent = notation != Notation::Fixed && take_exponent(start);
  if (notation == Notation::Scientific && !has_exponent) {
    expected("a number with an exponent", start);
  }
  if (decimals && has_exponent && (whole.size() > 1 || whole == "0" || !has_point)) {
    expected("a number with one digit from 1 to 9 and a point before its exponent", start);
  }
  if (decimals && !includes(*decimals, Value(std::ssize(fraction)))) {
    const bool is_exact = decimals->low == decimals->high;
    expected("a number with " + (is_exact ? "" : decimals->low.show() + " to ") +
                 decimals->high.show() + (decimals->high == Value(1) ? " decimal" : " decimals"),
             start);
  }
  return within(range, Value::parse_float(text_.substr(start, at_ - start)), "a number", start);
}

bool Input::take(char byte) {
  if (at_ == text_.size() || text_[at_] != byte) return false;
  ++at_;
  return true;
}

std::string_view Input::take_digits() {
  const std::string_view ahead = rest();
  const std::size_t count = std::ranges::find_if_not(ahead, is_digit) - ahead.begin();
  at_ += count;
  return ahead.substr(0, count);
}

bool Input::take_exponent(std::size_t start) {
  if (!take('e') && !take('E')) return false;
  if (!take('-')) take('+');
  const std::string_view digits = take_digits();
  if (digits.empty()) expected("a number with digits in its exponent", start);
  if (has_leading_zero(digits)) expected("an exponent without leading zeros", start);
  return true;
}

Value Input::within(const Range& range, Value number, const char* noun, std::size_t start) const {
  if (!number.is_set()) throw Mismatch(start, "written out, this number has " + too_many_digits());
  if (!includes(range, number)) expected(noun + (" " + describe_range(range)), start);
  return number;
}

void Input::expected(const std::string& what, std::size_t start) const {
  const bool is_empty_line =
      text_.substr(start).starts_with('\n') && (start == 0 || text_[start - 1] == '\n');
  const std::string found = is_empty_line ? "an empty line" : describe_start(text_.substr(start));
  throw Mismatch(start, "expected " + what + ", but found " + found);
}

}  // namespace joink::ctd
