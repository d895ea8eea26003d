// Slides each row to the right, and counts the run that ends at each cell.
import java.util.Scanner;

public class Rotate {
  static final int[][] BACK = {{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};

  static boolean wins(char[][] board, int k, char colour) {
    int n = board.length;
    for (int[] back : BACK) {
      int[][] run = new int[n + 1][n + 2];
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
          if (board[r - 1][c - 1] != colour) continue;
          run[r][c] = run[r + back[0]][c + back[1]] + 1;
          if (run[r][c] >= k) return true;
        }
      }
    }
    return false;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int t = 1; t <= cases; t++) {
      int n = in.nextInt();
      int k = in.nextInt();
      char[][] board = new char[n][];
      for (int r = 0; r < n; r++) {
        String pieces = in.next().replace(".", "");
        board[r] = (".".repeat(n - pieces.length()) + pieces).toCharArray();
      }
      boolean red = wins(board, k, 'R');
      boolean blue = wins(board, k, 'B');
      System.out.println("Case #" + t + ": " + (red && blue ? "Both" : red ? "Red" : blue ? "Blue" : "Neither"));
    }
  }
}
