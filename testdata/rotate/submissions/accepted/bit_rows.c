// Keeps each slid row as bits.
#include <stdint.h>
#include <stdio.h>

typedef uint64_t Row;

static int wins(const Row* rows, int n, int k) {
  for (int r = 0; r < n; r++) {
    Row flat = rows[r], down = r + k <= n ? rows[r] : 0, left = down, right = down;
    for (int i = 1; i < k; i++) {
      flat &= flat >> 1;
      Row below = r + i < n ? rows[r + i] : 0;
      down &= below;
      left = left << 1 & below;
      right = right >> 1 & below;
    }
    if (flat | down | left | right) return 1;
  }
  return 0;
}

int main(void) {
  int cases, n, k;
  if (scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases && scanf("%d %d", &n, &k) == 2; t++) {
    Row red[64] = {0}, blue[64] = {0};
    for (int r = 0; r < n; r++) {
      char text[64];
      if (scanf("%63s", text) != 1) return 1;
      for (int c = 0; c < n; c++) {
        if (text[c] == '.') continue;
        red[r] = red[r] << 1 | (text[c] == 'R');
        blue[r] = blue[r] << 1 | (text[c] == 'B');
      }
    }
    const char* names[] = {"Neither", "Red", "Blue", "Both"};
    printf("Case #%d: %s\n", t, names[wins(red, n, k) + 2 * wins(blue, n, k)]);
  }
  return 0;
}
