#include "search/document/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "common/text/words.hpp"

namespace joink::search {
namespace {

constexpr Number past_64_bits = 0x1p64L;

// Takes the digits that start `text`, with any marks that group them.
Number take_digits(std::string_view& text) {
  Number value = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool groups = (text[0] == '\'' || text[0] == '_') && text.size() > 1 && is_digit(text[1]);
    if (!is_digit(text[0]) && !groups) break;
    if (!groups) value = 10 * value + (text[0] - '0');
  }
  return value;
}

// Takes one of the signs and the digits after it, if that is how `text` goes on.
std::optional<Number> take_after(std::string_view& text,
                                 std::initializer_list<std::string_view> signs) {
  for (const std::string_view sign : signs) {
    if (!text.starts_with(sign) || text.size() == sign.size() || !is_digit(text[sign.size()])) {
      continue;
    }
    text.remove_prefix(sign.size());
    return take_digits(text);
  }
  return std::nullopt;
}

}  // namespace

Text split_text(std::string_view input) {
  Text text;
  while (!input.empty()) {
    std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    Tokens& tokens = text.emplace_back();
    for (std::size_t end = 0; (end = line.find(' ')) != std::string_view::npos;
         line.remove_prefix(end + 1)) {
      tokens.emplace_back(line.substr(0, end));
    }
    tokens.emplace_back(line);
  }
  return text;
}

std::string join_text(const Text& text) {
  std::string input;
  for (const Tokens& tokens : text) {
    if (tokens.empty()) continue;
    const char* gap = "";
    for (const std::string& token : tokens) {
      if (token.size() == 1 && token.front() == deleted) continue;
      input.append(std::exchange(gap, " ")).append(token);
    }
    input += '\n';
  }
  std::erase(input, deleted);
  return input;
}

std::vector<Number> numbers_in(std::string_view text) {
  std::vector<Number> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789")) != std::string_view::npos;) {
    const Number sign = at > 0 && text[at - 1] == '-' ? -1 : 1;
    text.remove_prefix(at);
    Number value = take_digits(text);
    if (const auto exponent =
            take_after(text, {"e", "E", "e+", "*10**", " * 10**", " * 10 ** ", "*10^"})) {
      value *= std::pow(10.0L, *exponent);
    } else if (const auto power = take_after(text, {"**", " ** ", "^"})) {
      value = std::pow(value, *power);
    } else if (const auto shift = take_after(text, {"<<", " << ", "LL<<", "LL << "})) {
      value *= std::pow(2.0L, *shift);
    }
    if (value < past_64_bits) numbers.push_back(sign * value);
  }
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

Number largest_magnitude_in(std::string_view text) {
  Number largest = 0;
  for (const Number number : numbers_in(text)) largest = std::max(largest, std::abs(number));
  return largest;
}

}  // namespace joink::search
