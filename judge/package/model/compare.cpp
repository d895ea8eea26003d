#include "judge/package/model/compare.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// Reads data as runs of blanks and tokens, in turn.
class TokenReader {
 public:
  explicit TokenReader(const Data& data) : data_(data) {}

  bool at_end() const { return offset_ == data_.size() && rest_.empty(); }
  std::int64_t line() const { return line_; }

  // Takes the blanks, or the token, that come next. The view lasts until the next call.
  std::string_view take(bool blanks) {
    const std::string_view taken = take_from_block(blanks);
    return rest_.empty() ? take_across_blocks(taken, blanks) : taken;
  }

 private:
  std::string_view take_from_block(bool blanks) {
    std::size_t length = 0;
    for (; length < rest_.size() && is_space(rest_[length]) == blanks; ++length) {
      if (blanks && rest_[length] == '\n') ++line_;
    }
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return taken;
  }

  std::string_view take_across_blocks(std::string_view start, bool blanks) {
    spanning_ = start;
    while (rest_.empty() && next_block()) spanning_ += take_from_block(blanks);
    return spanning_;
  }

  bool next_block() {
    block_ = data_.read(offset_, Data::block_size);
    offset_ += block_.size();
    rest_ = block_;
    return !block_.empty();
  }

  const Data& data_;
  std::size_t offset_ = 0;
  std::string block_;
  std::string_view rest_;
  std::string spanning_;  // This holds what was taken, if it reached the end of a block.
  std::int64_t line_ = 1;
};

// One is the other rounded, or both are within an error that some statement might allow.
bool are_close_reals(std::string_view one, std::string_view other) {
  constexpr double widest_usual_tolerance = 1e-4;
  const auto last_place = [](std::string_view token) {
    const std::size_t point = token.find('.');
    if (point == std::string_view::npos) return 0.0;
    return std::pow(0.1, static_cast<double>(token.size() - point - 1));
  };
  const auto is_real = [](std::string_view token) {
    return token.find_first_of(".eE") != std::string_view::npos;
  };
  const double rounding = std::max(last_place(one), last_place(other)) / 2;
  return (is_real(one) || is_real(other)) &&
         tokens_match(one, other,
                      {.absolute_tolerance = std::max(rounding, widest_usual_tolerance),
                       .relative_tolerance = widest_usual_tolerance});
}

// Long tokens are shown from just before where they part.
std::string difference(std::int64_t line, std::string_view found, std::string_view expected,
                       const char* empty) {
  const std::size_t same = std::ranges::mismatch(found, expected).in1 - found.begin();
  const std::size_t skipped = same > 30 ? same - 10 : 0;
  const auto show = [&](std::string_view text) {
    return text.empty() ? empty
                        : quote((skipped > 0 ? "..." : "") + std::string(text, skipped, 99));
  };
  return fmt::format("line {}: expected {}, found {}", line, show(expected), show(found));
}

}  // namespace

bool tokens_match(std::string_view found, std::string_view expected, const Comparison& how) {
  if (found == expected) return true;
  const bool has_tolerance = how.absolute_tolerance || how.relative_tolerance;
  const std::optional<double> wanted = has_tolerance ? parse_decimal(expected) : std::nullopt;
  const std::optional<double> given = wanted ? parse_decimal(found) : std::nullopt;
  if (!given) return !how.case_sensitive && equal_ignoring_case(found, expected);
  const double error = std::abs(*given - *wanted);
  return error <= how.absolute_tolerance.value_or(0) ||
         error <= how.relative_tolerance.value_or(0) * std::abs(*wanted);
}

std::optional<double> parse_decimal(std::string_view token) {
  if (const std::optional<double> plain = parse_number<double>(token)) return plain;
  // Only strtod takes a plus sign, and a number that is too small for a double.
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);  // No program of ours sets a locale.
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Comparison parse_comparison(const std::vector<std::string>& flags, const Location& where) {
  const std::vector<std::string> known = {"case_sensitive", "space_change_sensitive",
                                          "float_tolerance", "float_absolute_tolerance",
                                          "float_relative_tolerance"};
  Comparison how;
  for (auto word = flags.begin(); word != flags.end(); ++word) {
    const std::string& flag = *word;
    if (std::ranges::count(known, flag) == 0) {
      throw InputError(
          where, "the default output validator has no flag " + quote(flag) + suggest(flag, known));
    }
    how.case_sensitive |= flag == "case_sensitive";
    how.space_change_sensitive |= flag == "space_change_sensitive";
    if (!flag.ends_with("tolerance")) continue;
    const auto tolerance = ++word == flags.end() ? std::nullopt : parse_decimal(*word);
    if (!tolerance || *tolerance < 0) throw InputError(where, flag + " needs a number, 0 or more");
    if (flag != "float_relative_tolerance") how.absolute_tolerance = tolerance;
    if (flag != "float_absolute_tolerance") how.relative_tolerance = tolerance;
  }
  return how;
}

std::optional<std::string> compare(const Data& output, const Data& answer, const Comparison& how) {
  if (output == answer) return std::nullopt;
  TokenReader given(output);
  TokenReader wanted(answer);
  while (!given.at_end() || !wanted.at_end()) {
    const std::int64_t line = given.line();
    const std::string_view found_blanks = given.take(true);
    const std::string_view expected_blanks = wanted.take(true);
    if (how.space_change_sensitive && found_blanks != expected_blanks) {
      return difference(line, found_blanks, expected_blanks, "no blank");
    }
    const std::string_view found = given.take(false);
    const std::string_view expected = wanted.take(false);
    if (!tokens_match(found, expected, how)) {
      return difference(given.line(), found, expected, "the end of the output");
    }
    if (how.line_break_sensitive && !found.empty() && given.line() != wanted.line()) {
      return fmt::format("line {}: expected {} on line {}", given.line(), quote(found),
                         wanted.line());
    }
  }
  return std::nullopt;
}

bool differs_in_late_digits(const Data& output, const Data& answer) {
  TokenReader given(output);
  TokenReader wanted(answer);
  bool differs = false;
  while (!given.at_end() || !wanted.at_end()) {
    given.take(true);
    wanted.take(true);
    const std::string_view found = given.take(false);
    const std::string_view expected = wanted.take(false);
    if (equal_ignoring_case(found, expected)) continue;
    if (!are_close_reals(found, expected)) return false;
    differs = true;
  }
  return differs;
}

}  // namespace joink::judge
