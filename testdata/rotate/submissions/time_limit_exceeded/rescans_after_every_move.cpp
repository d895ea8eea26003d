// Moves one piece by one cell, and then tries every pair of cells as the ends of a line.
#include <cstdio>

const int size = 52;
char input[size][size], grid[size][size];
int n, k;

void turn() {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) grid[c][n - 1 - r] = input[r][c];
}

bool step() {
  for (int r = n - 2; r >= 0; r--)
    for (int c = 0; c < n; c++)
      if (grid[r][c] != '.' && grid[r + 1][c] == '.') {
        grid[r + 1][c] = grid[r][c];
        grid[r][c] = '.';
        return true;
      }
  return false;
}

bool joined(int r, int c, int last_r, int last_c, char colour) {
  const int dr = (last_r - r) / (k - 1), dc = (last_c - c) / (k - 1);
  if (r + dr * (k - 1) != last_r || c + dc * (k - 1) != last_c) return false;
  if (dr * dr > 1 || dc * dc > 1 || (dr == 0 && dc == 0)) return false;
  for (int i = 0; i < k; i++)
    if (grid[r + i * dr][c + i * dc] != colour) return false;
  return true;
}

bool wins(char colour) {
  for (int a = 0; a < n * n; a++)
    for (int b = a + 1; b < n * n; b++)
      if (joined(a / n, a % n, b / n, b % n, colour)) return true;
  return false;
}

int main() {
  int cases;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases; t++) {
    if (std::scanf("%d %d", &n, &k) != 2) return 1;
    for (int r = 0; r < n; r++)
      if (std::scanf("%51s", input[r]) != 1) return 1;
    turn();
    volatile int winners = 0;
    while (step()) winners = wins('R') + 2 * wins('B');
    const char* names[] = {"Neither", "Red", "Blue", "Both"};
    std::printf("Case #%d: %s\n", t, names[winners]);
  }
}
