// Primes of up to 64 bits.
#pragma once

#include "problem/layout/text.hpp"

namespace joink::problem {

bool is_prime(Number number);

Number prime_after(Number number);

}  // namespace joink::problem
