#include "constraints/tree/exact.hpp"

#include "common/testing/testing.hpp"
#include "constraints/tree/primes.hpp"

namespace joink::constraints {

TEST_CASE("exact numbers are never rounded, and are undefined where they do not fit") {
  CHECK(Exact(1) / 3 * 3 == Exact(1));
  CHECK((power(10, 36) - 1).text() == std::string(36, '9'));
  CHECK(Exact(-7) % 3 == Exact(2));
  CHECK((Exact(-7) / 2).floor() == -4);
  CHECK(compare(*Exact::of_token("0.1") + *Exact::of_token("0.2"), *Exact::of_token("0.30")) == 0);
  CHECK(!power(10, 40).is_defined());
  CHECK(!(Exact(1) / 0 * 0).is_defined());
}

TEST_CASE("the test for primes agrees with trial division") {
  for (int number = 0; number < 5000; ++number) {
    int divisor = 2;
    while (divisor < number && number % divisor != 0) ++divisor;
    REQUIRE(is_prime(number) == (divisor == number));
  }
  CHECK(prime_after(1e9L) == 1'000'000'007);
}

}  // namespace joink::constraints
