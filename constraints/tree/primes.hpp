// Primes of up to 64 bits.
#pragma once

#include "constraints/tree/range.hpp"

namespace joink::constraints {

bool is_prime(Number number);
Number prime_after(Number number);

}  // namespace joink::constraints
