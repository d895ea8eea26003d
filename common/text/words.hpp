// Small operations on ASCII words and numbers. None depends on the locale.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace joink {

// Space, tab, LF, VT, FF or CR.
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_alphanumeric(char c) {
  return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
// In UTF-8, any byte of a character but its first.
constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);
std::vector<std::string> split_words(std::string_view text);

// Returns `text` with each `from` replaced.
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// The lines of `text` without their line feeds. A final line feed starts no further line.
std::vector<std::string> split_lines(std::string_view text);

// The whole of `text` as a finite decimal number, or nothing if it is not one or does not fit.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}
inline std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_number<std::int64_t>(text);
}

// "1 case", "2 cases".
std::string count_of(std::int64_t count, std::string_view noun);

// "1 GiB", "128 MiB", "1000 bytes".
std::string size_text(std::uint64_t bytes);

// "a, b or c".
std::string list_choices(const std::vector<std::string>& choices);

// "; did you mean 'x'?" if one of `known` is a typo away from `word`, and otherwise "".
std::string suggest(std::string_view word, const std::vector<std::string>& known);

}  // namespace joink
