#include "constraints/tree/primes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace joink::constraints {
namespace {

// No composite number of 64 bits passes Miller and Rabin's test to all of these bases.
constexpr std::array<std::uint64_t, 12> prime_bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

std::uint64_t product_modulo(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(a) * b % modulus);
}

bool passes_to_base(std::uint64_t base, std::uint64_t number) {
  const int twos = __builtin_ctzll(number - 1);
  std::uint64_t rest = 1;
  for (std::uint64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) rest = product_modulo(rest, base, number);
    base = product_modulo(base, base, number);
  }
  if (rest == 1) return true;
  for (int i = 1; i < twos && rest != number - 1; ++i) rest = product_modulo(rest, rest, number);
  return rest == number - 1;
}

}  // namespace

bool is_prime(Number number) {
  if (number < 2 || number >= past_64_bits || number != std::floor(number)) return false;
  const auto whole = static_cast<std::uint64_t>(number);
  for (const std::uint64_t base : prime_bases) {
    if (whole % base == 0) return whole == base;
  }
  return std::all_of(prime_bases.begin(), prime_bases.end(),
                     [&](std::uint64_t base) { return passes_to_base(base, whole); });
}

Number prime_after(Number number) {
  Number next = std::floor(number) + 1;
  while (!is_prime(next)) ++next;
  return next;
}

}  // namespace joink::constraints
