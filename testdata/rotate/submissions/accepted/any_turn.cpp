// Takes any size and any turn. Counts the run that ends at each cell of the slid board.
#include <cstdio>
#include <string>
#include <vector>

const std::string TURN = "cw";

int winners(const std::vector<std::string>& rows, int k, bool to_the_right) {
  const int n = rows.size();
  std::vector<std::string> slid;
  for (const std::string& row : rows) {
    std::string pieces;
    for (char cell : row)
      if (cell != '.') pieces += cell;
    const std::string gaps(n - pieces.size(), '.');
    slid.push_back(to_the_right ? gaps + pieces : pieces + gaps);
  }
  int found = 0;
  const int back[4][2] = {{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};
  for (const auto& step : back) {
    std::vector<int> run(n * n);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        const int pr = r + step[0], pc = c + step[1];
        const bool continues = pr >= 0 && pc >= 0 && pc < n && slid[pr][pc] == slid[r][c];
        run[r * n + c] = continues ? run[pr * n + pc] + 1 : 1;
        if (run[r * n + c] >= k && slid[r][c] != '.') found |= slid[r][c] == 'R' ? 1 : 2;
      }
  }
  return found;
}

int main() {
  int cases, n, k;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases && std::scanf("%d %d", &n, &k) == 2; t++) {
    std::vector<std::string> rows;
    for (char row[4097]; (int)rows.size() < n && std::scanf("%4096s", row) == 1;) rows.push_back(row);
    int found = 0;
    if (TURN != "ccw") found |= winners(rows, k, true);
    if (TURN != "cw") found |= winners(rows, k, false);
    const char* names[] = {"Neither", "Red", "Blue", "Both"};
    std::printf("Case #%d: %s\n", t, names[found]);
  }
}
