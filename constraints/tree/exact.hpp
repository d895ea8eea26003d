// Numbers that are never rounded: a fraction of two 128-bit integers. A result that does not fit,
// or that divides by zero, is undefined, and so is all that is computed from it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace joink::constraints {

__extension__ using Wide = __int128;

class Exact {
 public:
  constexpr Exact(Wide whole = 0) : top_(whole) {}
  static constexpr Exact undefined() { return {0, 0}; }
  static Exact ratio(Wide top, Wide bottom);

  bool is_defined() const { return bottom_ != 0; }
  bool is_whole() const { return bottom_ == 1; }
  Wide floor() const;  // The number must be defined.
  long double approximately() const;
  std::string text() const;  // Equal numbers have the same text.

  friend Exact operator+(const Exact& a, const Exact& b);
  friend Exact operator*(const Exact& a, const Exact& b);
  friend Exact operator/(const Exact& a, const Exact& b) { return a * ratio(b.bottom_, b.top_); }
  friend Exact operator-(const Exact& a, const Exact& b) { return a + b * Exact(-1); }

  // The result has the sign of a - b. Both must be defined.
  friend int compare(const Exact& a, const Exact& b) {
    if (a.bottom_ != b.bottom_) return compare_fractions(a, b);
    return a.top_ < b.top_ ? -1 : a.top_ > b.top_ ? 1 : 0;
  }
  friend bool operator==(const Exact& a, const Exact& b) {
    return a.is_defined() && b.is_defined() && compare(a, b) == 0;
  }

  // Only a plainly written decimal is a number: "007", "+7", "-0", "1e9" and integers past 64 bits
  // are not.
  static std::optional<Exact> of_token(std::string_view token);

 private:
  constexpr Exact(Wide top, Wide bottom) : top_(top), bottom_(bottom) {}
  static int compare_fractions(const Exact& a, const Exact& b);

  Wide top_;
  Wide bottom_ = 1;
};

// The remainder has the sign of `b`, as in mathematics.
Exact operator%(const Exact& a, const Exact& b);
Exact power(Exact base, const Exact& exponent);

// No token has more digits than this.
inline constexpr int most_digits = 37;

// How many digits the token has after its decimal point.
int decimals_of(std::string_view token);

}  // namespace joink::constraints
