// Turns the board the wrong way.
#include <cstdio>

const int size = 52;
char input[size][size], grid[size][size];
int n, k;

void turn() {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) grid[n - 1 - c][r] = input[r][c];
}

// Lets every piece that can fall do so by one cell.
bool step() {
  bool moved = false;
  for (int r = n - 2; r >= 0; r--)
    for (int c = 0; c < n; c++)
      if (grid[r][c] != '.' && grid[r + 1][c] == '.') {
        grid[r + 1][c] = grid[r][c];
        grid[r][c] = '.';
        moved = true;
      }
  return moved;
}

bool scan(int r, int c, int dr, int dc, char colour) {
  for (int run = 0; r >= 0 && r < n && c >= 0 && c < n; r += dr, c += dc) {
    run = grid[r][c] == colour ? run + 1 : 0;
    if (run >= k) return true;
  }
  return false;
}

bool wins(char colour) {
  for (int i = 0; i < n; i++) {
    if (scan(i, 0, 0, 1, colour) || scan(0, i, 1, 0, colour)) return true;
    if (scan(i, 0, 1, 1, colour) || scan(0, i, 1, 1, colour)) return true;
    if (scan(i, 0, -1, 1, colour) || scan(n - 1, i, -1, 1, colour)) return true;
  }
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
    while (step()) {
    }
    const char* names[] = {"Neither", "Red", "Blue", "Both"};
    std::printf("Case #%d: %s\n", t, names[wins('R') + 2 * wins('B')]);
  }
}
