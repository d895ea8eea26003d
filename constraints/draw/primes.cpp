#include "constraints/draw/primes.hpp"

#include <gmpxx.h>

#include <cmath>
#include <cstdint>

namespace joink::constraints {

bool is_prime(Number number) {
  if (number < 2 || number >= 0x1p64L || number != std::floor(number)) return false;
  const mpz_class whole(static_cast<std::uint64_t>(number));
  return mpz_probab_prime_p(whole.get_mpz_t(), 1) > 0;
}

Number prime_after(Number number) {
  mpz_class prime(static_cast<std::uint64_t>(number));
  mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
  return prime.get_ui();
}

}  // namespace joink::constraints
