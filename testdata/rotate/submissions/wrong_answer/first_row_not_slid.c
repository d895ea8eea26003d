// Leaves the top row of the input out of the slide.
#include <stdio.h>

static const int down[4] = {0, 1, 1, 1}, across[4] = {1, 0, 1, -1};
static char board[64][64];
static int n, k;

static void slide(char* row) {
  int free = n - 1;
  for (int c = n - 1; c >= 0; c--) {
    char piece = row[c];
    row[c] = '.';
    if (piece != '.') row[free--] = piece;
  }
}

static int holds(int r, int c, char colour) {
  return r >= 0 && r < n && c >= 0 && c < n && board[r][c] == colour;
}

static int wins(char colour) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      for (int d = 0; d < 4; d++) {
        int run = 0;
        while (run < k && holds(r + run * down[d], c + run * across[d], colour)) run++;
        if (run == k) return 1;
      }
  return 0;
}

int main(void) {
  int cases;
  if (scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases; t++) {
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int r = 0; r < n; r++) {
      if (scanf("%63s", board[r]) != 1) return 1;
      if (r > 0) slide(board[r]);
    }
    int red = wins('R'), blue = wins('B');
    printf("Case #%d: %s\n", t, red && blue ? "Both" : red ? "Red" : blue ? "Blue" : "Neither");
  }
  return 0;
}
