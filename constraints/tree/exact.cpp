#include "constraints/tree/exact.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace joink::constraints {
namespace {

// It has no negative, so no result may reach it.
constexpr Wide lowest_wide = -2 * (Wide{1} << 126U);

Wide common_divisor(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

std::string digits_of(Wide whole) {
  constexpr std::int64_t chunk = 1'000'000'000'000'000'000;
  if (whole < chunk) return std::to_string(static_cast<std::int64_t>(whole));
  return digits_of(whole / chunk) +
         std::to_string(chunk + static_cast<std::int64_t>(whole % chunk)).substr(1);
}

}  // namespace

Exact Exact::ratio(Wide top, Wide bottom) {
  if (bottom == 0 || top == lowest_wide) return undefined();
  if (bottom == 1) return top;
  const Wide divisor = common_divisor(top, bottom) * (bottom < 0 ? -1 : 1);
  return {top / divisor, bottom / divisor};
}

Wide Exact::floor() const {
  return is_whole() ? top_ : top_ / bottom_ - (top_ % bottom_ < 0 ? 1 : 0);
}

long double Exact::approximately() const {
  const auto narrow = static_cast<std::int64_t>(top_);
  if (is_whole() && narrow == top_) return static_cast<long double>(narrow);
  return static_cast<long double>(top_) / static_cast<long double>(bottom_);
}

std::string Exact::text() const {
  if (!is_defined()) return "undefined";
  if (top_ < 0) return "-" + Exact(-top_, bottom_).text();
  std::string text = digits_of(floor());
  Exact rest = *this - floor();
  for (int decimals = 0; rest.top_ != 0 && decimals < most_digits; ++decimals) {
    rest = rest * 10;
    if (!rest.is_defined()) break;
    text += (decimals == 0 ? "." : "") + digits_of(rest.floor());
    rest = rest - rest.floor();
  }
  return text;
}

Exact operator+(const Exact& a, const Exact& b) {
  Wide left = 0;
  Wide right = 0;
  Wide bottom = 0;
  const bool overflows = __builtin_mul_overflow(a.top_, b.bottom_, &left) ||
                         __builtin_mul_overflow(b.top_, a.bottom_, &right) ||
                         __builtin_mul_overflow(a.bottom_, b.bottom_, &bottom) ||
                         __builtin_add_overflow(left, right, &left);
  return overflows ? Exact::undefined() : Exact::ratio(left, bottom);
}

Exact operator*(const Exact& a, const Exact& b) {
  Wide top = 0;
  Wide bottom = 0;
  const bool overflows = __builtin_mul_overflow(a.top_, b.top_, &top) ||
                         __builtin_mul_overflow(a.bottom_, b.bottom_, &bottom);
  return overflows ? Exact::undefined() : Exact::ratio(top, bottom);
}

Exact operator%(const Exact& a, const Exact& b) {
  const Exact times = a / b;
  return times.is_defined() ? a - b * times.floor() : times;
}

Exact power(Exact base, const Exact& exponent) {
  if (!exponent.is_whole()) return Exact::undefined();
  Exact result = 1;
  for (Wide left = exponent.floor(); left != 0; left /= 2) {
    if (left % 2 != 0) result = left > 0 ? result * base : result / base;
    base = base * base;
  }
  return result;
}

// Where the whole parts are equal, the inverses of the rests decide. So nothing can overflow.
int Exact::compare_fractions(const Exact& a, const Exact& b) {
  if (a.floor() != b.floor()) return a.floor() < b.floor() ? -1 : 1;
  const auto rest_of = [](const Exact& x) {
    return x.top_ % x.bottom_ + (x.top_ % x.bottom_ < 0 ? x.bottom_ : 0);
  };
  const Wide of_a = rest_of(a);
  const Wide of_b = rest_of(b);
  if (of_a == 0 || of_b == 0) return compare(Exact(of_a), Exact(of_b));
  return compare(Exact(b.bottom_, of_b), Exact(a.bottom_, of_a));
}

std::optional<Exact> Exact::of_token(std::string_view token) {
  const bool is_negative = !token.empty() && token.front() == '-';
  if (is_negative) token.remove_prefix(1);
  const auto digit_at = [&](std::size_t at) { return static_cast<unsigned>(token[at] - '0'); };
  std::uint64_t units = 0;
  std::size_t at = 0;
  for (; at < token.size() && digit_at(at) < 10; ++at) {
    if (__builtin_mul_overflow(units, 10U, &units) ||
        __builtin_add_overflow(units, digit_at(at), &units)) {
      return std::nullopt;
    }
  }
  if (at == 0 || (at > 1 && token.front() == '0')) return std::nullopt;
  // "-0.00" does pass, since printf writes that for a small negative number.
  if (is_negative && token == "0") return std::nullopt;
  Exact number(units);
  if (at < token.size()) {
    if (token[at] != '.' || at + 1 == token.size() || token.size() > most_digits + 1) {
      return std::nullopt;
    }
    for (const std::size_t last = token.find_last_not_of('0'); ++at <= last;) {
      if (digit_at(at) >= 10) return std::nullopt;
      number = {10 * number.top_ + digit_at(at), 10 * number.bottom_};
    }
  }
  if (is_negative) number.top_ = -number.top_;
  return number;
}

int decimals_of(std::string_view token) {
  const std::size_t point = token.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(token.size() - point - 1);
}

}  // namespace joink::constraints
