// Checks a count and that many numbers, as a quick validator in C would.
#include <stdio.h>

int main(void) {
  long long count = 0;
  if (scanf("%lld", &count) != 1) return 43;
  for (long long value = 0; count > 0; --count) {
    if (scanf("%lld", &value) != 1 || value < -1000000000 || value > 1000000000) return 43;
  }
  return 42;
}
