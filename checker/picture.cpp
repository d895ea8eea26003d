#include "checker/picture.hpp"

#include <algorithm>

#include "common/board/drawing.hpp"
#include "common/text/escape.hpp"

namespace joink {
namespace {

// These lengths are in pixels.
constexpr int margin = 20;
constexpr int board_top = 62;
constexpr int board_side = 300;

std::string attribute(const std::string& name, int value) {
  return " " + name + "='" + std::to_string(value) + "'";
}

std::string label(int x, int y, const std::string& text) {
  return "<text" + attribute("x", x) + attribute("y", y) + ">" + escape_xml(text) + "</text>\n";
}

// Inside a board, a cell is 10 units wide.
std::string centre(Position at) {
  return std::to_string(10 * at.column + 5) + " " + std::to_string(10 * at.row + 5);
}

std::string stroke(const std::string& path, const std::string& style) {
  return path.empty() ? "" : "<path d='" + path + "' " + style + "/>\n";
}

// Each piece is the cap of a stroke without length. Red is round and blue is square, for readers
// who cannot tell the colours apart.
std::string draw_board(const Board& board, int k, int panel, const std::string& title) {
  std::string red;
  std::string blue;
  std::string lines;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      const Cell cell = board.at({row, column});
      if (cell != Cell::Empty) {
        (cell == Cell::Red ? red : blue) += "M" + centre({row, column}) + "h0";
      }
    }
  }
  for_each_line(board, k, [&](const Streak& line) {
    lines += "M" + centre(line.start) + "L" + centre(line.at(line.length - 1));
  });
  const int x = margin + panel * (board_side + margin);
  const std::string units = std::to_string(10 * board.size());
  return label(x, board_top - 10, title) + "<svg" + attribute("x", x) + attribute("y", board_top) +
         attribute("width", board_side) + attribute("height", board_side) + " viewBox='0 0 " +
         units + " " + units + "'>\n<rect width='100%' height='100%' fill='#eceff3'/>\n" +
         stroke(red, "stroke='#e0483e' stroke-width='8.5' stroke-linecap='round'") +
         stroke(blue, "stroke='#4a86e8' stroke-width='7.5' stroke-linecap='square'") +
         stroke(lines, "stroke='#111' stroke-linecap='round'" +
                           attribute("stroke-width", std::clamp(board.size() / 8, 1, 5))) +
         "</svg>\n";
}

}  // namespace

std::string draw_picture(const Case& test, Rotation rotation, const std::string& caption) {
  std::string boards = draw_board(test.board, test.k, 0, "input");
  int panels = 1;
  for (const Rotation turn : turns_of(rotation)) {
    boards += draw_board(fallen_board(test.board, turn), test.k, panels++,
                         "turned " + turn_name(turn) + ", and fallen");
  }
  return "<svg xmlns='http://www.w3.org/2000/svg' font-family='sans-serif' font-size='14'" +
         attribute("width", margin + panels * (board_side + margin)) +
         attribute("height", board_top + board_side + margin) +
         ">\n<rect width='100%' height='100%' fill='#fff'/>\n" +
         label(margin, margin + 6,
               caption + " (N = " + std::to_string(test.board.size()) +
                   ", K = " + std::to_string(test.k) + ")") +
         boards + "</svg>\n";
}

}  // namespace joink
