// The yardstick for speed: a plain contestant's solution. Compile it with -O2, and do not tune it.
#include <iostream>
#include <string>
#include <vector>

namespace {

void slide_right(std::string& row) {
  std::string pieces;
  for (const char cell : row) {
    if (cell != '.') pieces += cell;
  }
  row = std::string(row.size() - pieces.size(), '.') + pieces;
}

bool line_from(const std::vector<std::string>& board, int k, int row, int column, int down,
               int across) {
  const int n = static_cast<int>(board.size());
  for (int step = 1; step < k; ++step) {
    const int r = row + step * down;
    const int c = column + step * across;
    if (r >= n || c < 0 || c >= n || board[r][c] != board[row][column]) return false;
  }
  return true;
}

const char* answer(const std::vector<std::string>& board, int k) {
  const int n = static_cast<int>(board.size());
  bool red = false;
  bool blue = false;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (board[r][c] == '.') continue;
      if (line_from(board, k, r, c, 0, 1) || line_from(board, k, r, c, 1, 0) ||
          line_from(board, k, r, c, 1, 1) || line_from(board, k, r, c, 1, -1)) {
        (board[r][c] == 'R' ? red : blue) = true;
      }
    }
  }
  if (red) return blue ? "Both" : "Red";
  return blue ? "Blue" : "Neither";
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int n = 0;
    int k = 0;
    std::cin >> n >> k;
    std::vector<std::string> board(n);
    for (std::string& row : board) {
      std::cin >> row;
      slide_right(row);
    }
    std::cout << "Case #" << number << ": " << answer(board, k) << '\n';
  }
}
