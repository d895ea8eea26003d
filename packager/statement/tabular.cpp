#include "packager/statement/tabular.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace joink::packager {
namespace {

// A column with a longer text than this has its lines wrapped.
constexpr std::size_t widest_unwrapped_cell = 45;

struct TableCell {
  Node inlines = Node::array();
  std::size_t columns = 1;  // It is 0 for a place that a cell on the left spans.
};

using TableRow = std::vector<TableCell>;

// A cell of a tabular holds one line, so its paragraphs are joined.
Node joined_paragraphs(Node blocks) {
  Node inlines = Node::array();
  for_each_node(blocks, "LineBreak", [](Node& node) { node["t"] = "Space"; });
  for_each_node(blocks, "Plain", [](Node& block) { block["t"] = "Para"; });
  for_each_node(blocks, "CodeBlock", [](Node& block) {
    block = make_node("Para", Node::array({make_node("Code", block["c"])}));
  });
  for_each_node(blocks, "Para", [&](Node& paragraph) {
    if (!inlines.empty()) inlines.push_back(make_node("Str", " "));
    for (const Node& part : paragraph["c"]) inlines.push_back(part);
  });
  return inlines;
}

// A row of pandoc's lacks the cells that one above it spans, and here they are empty.
void add_rows(const Node& rows, std::size_t width, bool is_head, std::vector<TableRow>& table) {
  std::vector<std::size_t> taken_until(width);
  for (const Node& source : rows) {
    TableRow row(width);
    std::size_t column = 0;
    for (const Node& cell : source[1]) {
      while (column < width && taken_until[column] > table.size()) ++column;
      const std::size_t span = std::min(cell[3].get<std::size_t>(), width - column);
      for (std::size_t i = 0; i < span; ++i) {
        taken_until[column + i] = table.size() + cell[2].get<std::size_t>();
        row[column + i].columns = i == 0 ? span : 0;
      }
      if (span == 0) break;
      const Node inlines = joined_paragraphs(cell[4]);
      row[column].inlines = is_head ? Node::array({make_node("Strong", inlines)}) : inlines;
      column += span;
    }
    table.push_back(std::move(row));
  }
}

std::string column_kinds(const Node& columns, const std::vector<TableRow>& rows) {
  std::vector<std::string> kinds;
  for (const Node& column : columns) {
    const auto is_long = [&](const TableRow& row) {
      return plain_text(row[kinds.size()].inlines).size() > widest_unwrapped_cell;
    };
    const Node& alignment = column[0]["t"];
    kinds.emplace_back(std::ranges::any_of(rows, is_long) ? "p"
                       : alignment == "AlignRight"        ? "r"
                       : alignment == "AlignCenter"       ? "c"
                                                          : "l");
  }
  const auto wrapped =
      static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::count(kinds, "p"), 1));
  std::ranges::replace(kinds, std::string("p"), fmt::format("p{{{:.1f}cm}}", 10 / wrapped));
  return fmt::format("|{}|", fmt::join(kinds, "|"));
}

}  // namespace

void write_tabular(Node& table) {
  const Node& parts = table["c"];
  const std::size_t width = parts[2].size();
  std::vector<TableRow> rows;
  add_rows(parts[3][1], width, true, rows);
  for (const Node& body : parts[4]) {
    add_rows(body[2], width, true, rows);
    add_rows(body[3], width, false, rows);
  }
  add_rows(parts[5][1], width, false, rows);

  Node inlines = Node::array();
  const auto add = [&](const std::string& latex) { inlines.push_back(raw_inline("latex", latex)); };
  add("\\begin{center}\n\\begin{tabular}{" + column_kinds(parts[2], rows) + "}\n\\hline\n");
  for (const TableRow& row : rows) {
    for (const TableCell& cell : row) {
      const bool is_first = &cell == row.data();
      if (cell.columns == 0) continue;
      if (!is_first) add(" & ");
      if (cell.columns > 1) {
        add(fmt::format("\\multicolumn{{{}}}{{{}c|}}{{", cell.columns, is_first ? "|" : ""));
      }
      for (const Node& part : cell.inlines) inlines.push_back(part);
      if (cell.columns > 1) add("}");
    }
    add(" \\\\ \\hline\n");
  }
  add("\\end{tabular}\n\n");
  for (const Node& part : joined_paragraphs(parts[1][1])) inlines.push_back(part);
  add("\\end{center}");
  table = make_node("Para", std::move(inlines));
}

}  // namespace joink::packager
