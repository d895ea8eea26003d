#include "checktestdata/value.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::ctd {

struct Value::Exact {
  mpq_class number;
  bool is_integer;  // This is its type, so it is false for the float 2.0.
};

namespace {

// Gives nothing where the result needs more than 64 bits, or needs a closer look.
std::optional<std::int64_t> calculate_small(std::int64_t a, Arithmetic operation, std::int64_t b) {
  std::int64_t result = 0;
  bool fits = false;
  switch (operation) {
    case Arithmetic::Add: fits = !__builtin_add_overflow(a, b, &result); break;
    case Arithmetic::Subtract: fits = !__builtin_sub_overflow(a, b, &result); break;
    case Arithmetic::Multiply: fits = !__builtin_mul_overflow(a, b, &result); break;
    case Arithmetic::Divide: return b > 0 ? std::optional(a / b) : std::nullopt;
    case Arithmetic::Remainder: return b > 0 ? std::optional(a % b) : std::nullopt;
    case Arithmetic::Power: break;
  }
  return fits ? std::optional(result) : std::nullopt;
}

double decimal_logarithm(const mpz_class& integer) {
  if (integer == 0) return 0;
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, integer.get_mpz_t());
  return std::log10(std::abs(mantissa)) + static_cast<double>(exponent) * std::log10(2);
}

// Throws unless `number` to the power of `exponent` is within max_digits.
void bound_digits(const mpq_class& number, double exponent = 1) {
  const double logarithm =
      std::max(decimal_logarithm(number.get_num()), decimal_logarithm(number.get_den()));
  if (logarithm * exponent > max_digits) throw Error("the result has " + too_many_digits());
}

mpq_class power(const mpq_class& base, std::uint64_t exponent) {
  mpq_class result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent);
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent);
  return result;
}

mpq_class bounded_power(const mpq_class& base, const Value& exponent) {
  const std::int64_t* count = exponent.small_integer();
  if (count == nullptr || *count < 0) {
    throw Error("an exponent must be an integer from 0 to 2^63-1, but this is " + exponent.show());
  }
  bound_digits(base, static_cast<double>(*count));
  return power(base, *count);
}

mpq_class calculate_exactly(const mpq_class& a, Arithmetic operation, const mpq_class& b,
                            bool integers) {
  if (operation == Arithmetic::Add) return a + b;
  if (operation == Arithmetic::Subtract) return a - b;
  if (operation == Arithmetic::Multiply) return a * b;
  if (b == 0) throw Error("division by zero");
  if (operation == Arithmetic::Divide) {
    return integers ? mpq_class(a.get_num() / b.get_num()) : mpq_class(a / b);
  }
  if (!integers) throw Error("'%' takes only integers");
  return mpq_class(a.get_num() % b.get_num());
}

}  // namespace

std::string too_many_digits() { return "more than " + std::to_string(max_digits) + " digits"; }

Value::Value(Exact number) {
  const mpz_class& numerator = number.number.get_num();
  const mpz_class& denominator = number.number.get_den();
  if (!numerator.fits_slong_p() || !denominator.fits_slong_p()) {
    held_ = std::make_shared<const Exact>(std::move(number));
  } else if (number.is_integer) {
    held_ = numerator.get_si();
  } else {
    held_ = Fraction{numerator.get_si(), denominator.get_si()};
  }
}

Value Value::parse_integer(std::string_view numeral) {
  if (const auto small = joink::parse_integer(numeral)) return Value(*small);
  if (numeral.size() - (numeral.starts_with('-') ? 1 : 0) > max_digits) return {};
  return Value(Exact{mpz_class(std::string(numeral), 10), true});
}

Value Value::parse_float(std::string_view numeral) {
  std::string digits;
  std::int64_t scale = 0;  // The number is `digits` divided by ten to this power.
  bool after_point = false;
  std::size_t at = 0;
  for (; at < numeral.size() && to_lower(numeral[at]) != 'e'; ++at) {
    if (after_point) ++scale;
    if (numeral[at] == '.') {
      after_point = true;
    } else {
      digits += numeral[at];
    }
  }
  const Value whole = parse_integer(digits);
  if (!whole.is_set()) return {};
  if (at < numeral.size() && whole != Value(0)) {
    const auto exponent = parse_number<int>(numeral.substr(at + (numeral[at + 1] == '+' ? 2 : 1)));
    if (!exponent) return {};
    scale -= *exponent;
  }
  if (whole.small_integer() != nullptr && scale >= 0 && scale <= 18) {
    Fraction small{*whole.small_integer(), 1};
    for (; scale > 0; --scale) small.denominator *= 10;
    Value result;
    result.held_ = small;
    return result;
  }
  if (static_cast<std::size_t>(std::abs(scale)) > max_digits) return {};
  const mpq_class factor = power(10, std::abs(scale));
  const auto operation = scale < 0 ? Arithmetic::Multiply : Arithmetic::Divide;
  return Value(Exact{calculate_exactly(whole.exact().number, operation, factor, false), false});
}

bool Value::is_large_integer() const {
  const Large* large = std::get_if<Large>(&held_);
  return large != nullptr && (*large)->is_integer;
}

std::optional<Value::Fraction> Value::fraction() const {
  if (const std::int64_t* integer = small_integer()) return Fraction{*integer, 1};
  if (const Fraction* small = std::get_if<Fraction>(&held_)) return *small;
  return std::nullopt;
}

Value::Exact Value::exact() const {
  if (is_string()) throw Error("arithmetic takes only numbers, but " + show() + " is a string");
  const auto small = fraction();
  if (!small) return *std::get<Large>(held_);
  Exact result{mpq_class(small->numerator, small->denominator), is_integer()};
  result.number.canonicalize();
  return result;
}

std::weak_ordering Value::compare_mixed(const Value& other) const {
  if (is_string() && other.is_string()) return text() <=> other.text();
  if (is_string()) return std::weak_ordering::greater;
  if (other.is_string()) return std::weak_ordering::less;
  const auto a = fraction();
  const auto b = other.fraction();
  if (a && b) {
    __extension__ using Wide = __int128;
    return Wide{a->numerator} * b->denominator <=> Wide{b->numerator} * a->denominator;
  }
  return cmp(exact().number, other.exact().number) <=> 0;
}

std::string Value::show() const {
  if (is_string()) return quote(text());
  const auto [number, integer] = exact();
  if (integer && decimal_logarithm(number.get_num()) < 40) return number.get_str();
  std::array<char, 64> shown{};
  gmp_snprintf(shown.data(), shown.size(), "%.30Fg", mpf_class(number, 128).get_mpf_t());
  const std::string text = shown.data();
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

Value calculate(const Value& a, Arithmetic operation, const Value& b) {
  if (a.small_integer() != nullptr && b.small_integer() != nullptr) {
    if (const auto result = calculate_small(*a.small_integer(), operation, *b.small_integer())) {
      return Value(*result);
    }
  }
  Value::Exact result = a.exact();
  if (operation == Arithmetic::Power) {
    result.number = bounded_power(result.number, b);
  } else {
    result.is_integer = a.is_integer() && b.is_integer();
    result.number =
        calculate_exactly(result.number, operation, b.exact().number, result.is_integer);
    bound_digits(result.number);
  }
  return Value(std::move(result));
}

}  // namespace joink::ctd
