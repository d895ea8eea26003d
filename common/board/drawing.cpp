#include "common/board/drawing.hpp"

#include <algorithm>
#include <vector>

namespace joink {
namespace {

struct Panel {
  std::string title;
  const Board* board;
  const Board* marked;  // If this is not null, its pieces are highlighted.
};

std::string draw_row(const Panel& panel, int row, bool colour) {
  if (!colour) return std::string(panel.board->row(row));
  std::string text;
  for (int column = 0; column < panel.board->size(); ++column) {
    const Cell cell = panel.board->at({row, column});
    const bool marked = panel.marked != nullptr && panel.marked->at({row, column}) != Cell::Empty;
    text += marked ? "\x1B[1;7;" : "\x1B[";
    text += cell == Cell::Red ? "31m" : cell == Cell::Blue ? "34m" : "2m";
    text += static_cast<char>(cell);
    text += "\x1B[0m";
  }
  return text;
}

std::string side_by_side(const std::vector<Panel>& panels, bool colour) {
  const int n = panels.front().board->size();
  std::string text;
  for (int row = -1; row < n; ++row) {
    for (const Panel& panel : panels) {
      const std::size_t width = std::max<std::size_t>(n, panel.title.size()) + 3;
      text += row < 0 ? panel.title : draw_row(panel, row, colour);
      if (&panel != &panels.back()) text.append(width - (row < 0 ? panel.title.size() : n), ' ');
    }
    text += '\n';
  }
  return text;
}

std::string draw_turn(const Case& test, Rotation turn, DrawingStyle style) {
  constexpr int most_listed = 6;
  const Board turned = rotate(test.board, turn);
  const Board fallen = apply_gravity(turned);
  Board winning(fallen.size());
  std::string list;
  int lines = 0;
  for_each_line(fallen, test.k, [&](const Streak& line) {
    for (int i = 0; i < line.length; ++i) winning.set(line.at(i), line.colour);
    if (++lines <= most_listed) list += describe_line(line) + ".\n";
  });
  if (lines == 0) list = "Neither colour has " + std::to_string(test.k) + " in a line.\n";
  if (lines > most_listed) list += "And " + count_of(lines - most_listed, "more line") + ".\n";

  std::vector<Panel> panels = {{"input", &test.board, nullptr}};
  if (style.with_turned) panels.push_back({"turned", &turned, nullptr});
  panels.push_back({"fallen", &fallen, &winning});
  if (lines > 0 && !style.colour) panels.push_back({"winning", &winning, nullptr});
  return side_by_side(panels, style.colour) + list;
}

std::string describe_place(Position at) {
  return "row " + std::to_string(at.row + 1) + ", column " + std::to_string(at.column + 1);
}

}  // namespace

std::string draw_case(const Case& test, Rotation rotation, DrawingStyle style) {
  std::string text;
  for (const Rotation turn : turns_of(rotation)) {
    if (!text.empty()) text += '\n';
    if (rotation != Rotation::Clockwise) text += "Turned " + turn_name(turn) + ":\n";
    text += draw_turn(test, turn, style);
  }
  return text;
}

std::string describe_line(const Streak& line) {
  return colour_name(line.colour) + " has " + std::to_string(line.length) + " in a " +
         direction_names[line.direction] + " line from " + describe_place(line.start) + " to " +
         describe_place(line.at(line.length - 1));
}

std::string turn_name(Rotation turn) {
  return turn == Rotation::Clockwise ? "clockwise" : "counter-clockwise";
}

}  // namespace joink
