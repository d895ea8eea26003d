// What a script computes with: integers of any size, floats held as exact fractions, and strings.
// Numbers that fit in 64 bits take no allocation. An operation that is not defined throws Error.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace joink::ctd {

// The most digits that an integer, or either part of a fraction, may have.
constexpr std::size_t max_digits = 2'000'000;

enum class Arithmetic { Add, Subtract, Multiply, Divide, Remainder, Power };

class Value {
 public:
  Value() = default;  // This stands for a variable that has not been set.
  explicit Value(std::int64_t integer) : held_(integer) {}
  explicit Value(std::string text) : held_(std::make_shared<const std::string>(std::move(text))) {}

  // Both take a well-formed numeral, and give an unset value if it is past max_digits.
  static Value parse_integer(std::string_view numeral);
  static Value parse_float(std::string_view numeral);

  bool is_set() const { return !std::holds_alternative<std::monostate>(held_); }
  bool is_string() const { return std::holds_alternative<Text>(held_); }
  bool is_integer() const { return small_integer() != nullptr || is_large_integer(); }

  // This is null unless the value is an integer that fits.
  const std::int64_t* small_integer() const { return std::get_if<std::int64_t>(&held_); }
  const std::string& text() const { return *std::get<Text>(held_); }

  // The value as a message shows it, shortened if it is long.
  std::string show() const;

  friend Value calculate(const Value& a, Arithmetic operation, const Value& b);

  // Numbers go by size whatever their type, and stand before strings, which go by their bytes.
  std::weak_ordering operator<=>(const Value& other) const {
    const std::int64_t* a = small_integer();
    const std::int64_t* b = other.small_integer();
    return a != nullptr && b != nullptr ? *a <=> *b : compare_mixed(other);
  }
  bool operator==(const Value& other) const { return std::is_eq(*this <=> other); }

 private:
  struct Fraction {
    std::int64_t numerator;
    std::int64_t denominator;  // It is positive, and may share a factor with the numerator.
  };
  struct Exact;
  using Large = std::shared_ptr<const Exact>;
  using Text = std::shared_ptr<const std::string>;

  explicit Value(Exact number);
  Exact exact() const;
  std::optional<Fraction> fraction() const;
  bool is_large_integer() const;
  std::weak_ordering compare_mixed(const Value& other) const;

  std::variant<std::monostate, std::int64_t, Fraction, Large, Text> held_;
};

// Division of integers rounds toward zero, and a remainder has the sign of `a`.
Value calculate(const Value& a, Arithmetic operation, const Value& b);

// "more than 2000000 digits".
std::string too_many_digits();

}  // namespace joink::ctd
