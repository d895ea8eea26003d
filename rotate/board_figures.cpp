// The part of statement.hpp that draws boards.
#include <algorithm>

#include <fmt/format.h>

#include "rotate/statement.hpp"

namespace joink::rotate_problem {
namespace {

using Escape = recipe::FigureKind::Escape;

// Row 0 holds the titles, and each later row that row of every board.
using Boards = std::vector<std::vector<std::string>>;

constexpr const char* board_style =
    R"(.board { display: inline-table; margin-right: 2em; background: #eceff3; border-spacing: 4px }
.board td { width: 2em; height: 2em; padding: 0; text-align: center; color: #fff; background: #fff }
.board .R { background: #c62f26; border-radius: 50% }
.board .B { background: #2a62c4 }
)";

// Returns nothing if the block is malformed.
std::optional<Boards> read_boards(const std::string& block) {
  Boards rows;
  for (const std::string& line : split_lines(block)) {
    rows.push_back(split_words(line));
  }
  const auto is_board_row = [&](const std::vector<std::string>& row) {
    return row.size() == rows.front().size() &&
           std::ranges::all_of(row, [&](const std::string& cells) {
             return cells.size() == rows.size() - 1 &&
                    cells.find_first_not_of(".RB") == std::string::npos;
           });
  };
  if (rows.size() < 2 || !std::all_of(rows.begin() + 1, rows.end(), is_board_row)) {
    return std::nullopt;
  }
  return rows;
}

std::string boards_as_html(const Boards& rows, Escape escape_text) {
  std::string html = "<div>\n";
  for (std::size_t board = 0; board < rows.front().size(); ++board) {
    html += R"(<table class="board"><caption>)" + escape_text(rows.front()[board]) + "</caption>\n";
    for (std::size_t row = 1; row < rows.size(); ++row) {
      html += "<tr>";
      for (const char cell : rows[row][board]) {
        html += cell == '.' ? "<td></td>" : fmt::format(R"(<td class="{0}">{0}</td>)", cell);
      }
      html += "</tr>\n";
    }
    html += "</table>\n";
  }
  return html + "</div>";
}

// One plain tabular, which pdfLaTeX, plasTeX and Polygon all draw.
std::string boards_as_latex(const Boards& rows, Escape escape_text) {
  const std::size_t n = rows.size() - 1;
  std::string columns;
  std::string titles;
  std::string rules;
  for (std::size_t board = 0; board < rows.front().size(); ++board) {
    columns += board == 0 ? "|" : "c|";
    for (std::size_t column = 0; column < n; ++column) columns += "c|";
    titles += fmt::format(R"({}\multicolumn{{{}}}{{c}}{{{}}})",
                          board == 0 ? "" : R"( & \multicolumn{1}{c}{} & )", n,
                          escape_text(rows.front()[board]));
    rules += fmt::format(R"(\cline{{{}-{}}})", board * (n + 1) + 1, board * (n + 1) + n);
  }
  std::string latex =
      "\\begin{center}\n\\begin{tabular}{" + columns + "}\n" + titles + " \\\\ " + rules + "\n";
  for (std::size_t row = 1; row <= n; ++row) {
    std::string cells;
    for (const std::string& part : rows[row]) cells += (cells.empty() ? "" : ".") + part;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      latex += fmt::format("{}{}", i == 0 ? "" : " & ",
                           cells[i] == '.'   ? "~"
                           : cells[i] == 'R' ? "\\textbf{R}"
                                             : "B");
    }
    latex += " \\\\ " + rules + "\n";
  }
  return latex + "\\end{tabular}\n\\end{center}\n";
}

recipe::FigureKind::Draw drawn_by(std::string (*draw)(const Boards&, Escape)) {
  return [draw](const std::string& block, Escape escape_text) {
    const std::optional<Boards> boards = read_boards(block);
    return boards ? std::optional(draw(*boards, escape_text)) : std::nullopt;
  };
}

}  // namespace

recipe::FigureKind board_figures() {
  return {.name = "boards",
          .requirement =
              "a boards block needs a line of one-word titles, and a square board under each",
          .as_html = drawn_by(boards_as_html),
          .as_latex = drawn_by(boards_as_latex),
          .style_sheet = board_style};
}

}  // namespace joink::rotate_problem
