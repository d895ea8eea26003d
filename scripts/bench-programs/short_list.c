// A strict input validator for the benchmarks: a count up to 20, and a line of so many numbers.
#include <stdio.h>

// Returns 0 unless the input goes on with a number from 1 to `most`, and then `after`.
static int number(int most, int after) {
  int value = 0;
  int c = getchar();
  if (c == '0') return 0;
  for (; c >= '0' && c <= '9' && value <= most; c = getchar()) value = 10 * value + c - '0';
  return c == after && value <= most ? value : 0;
}

int main(void) {
  int count = number(20, '\n');
  if (count == 0) return 1;
  for (; count > 0; --count) {
    if (number(1000000, count > 1 ? ' ' : '\n') == 0) return 1;
  }
  return getchar() != EOF;
}
