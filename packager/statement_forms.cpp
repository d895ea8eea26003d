// The part of statement.hpp that speaks to cmark.
#include <cmark.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "packager/statement.hpp"

namespace joink::packager {
namespace {

struct FreeNode {
  void operator()(cmark_node* node) const { cmark_node_free(node); }
};
using Document = std::unique_ptr<cmark_node, FreeNode>;

// Row 0 holds the titles, and each later row that row of every board.
using Boards = std::vector<std::vector<std::string>>;

Document parse(const std::string& markdown) {
  return Document(cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8));
}

bool is_boards_block(cmark_node* node) {
  return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
         std::string_view(cmark_node_get_fence_info(node)) == "boards";
}

// Nothing if the block is malformed.
std::optional<Boards> read_boards(cmark_node* block) {
  Boards rows;
  for (const std::string& line : split_lines(cmark_node_get_literal(block))) {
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

std::string boards_as_html(const Boards& rows) {
  std::string html = "<div>\n";
  for (std::size_t board = 0; board < rows.front().size(); ++board) {
    html += R"(<table class="board"><caption>)" + escape_xml(rows.front()[board]) + "</caption>\n";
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
std::string boards_as_latex(const Boards& rows) {
  const std::size_t n = rows.size() - 1;
  std::string columns;
  std::string titles;
  std::string rules;
  for (std::size_t board = 0; board < rows.front().size(); ++board) {
    columns += board == 0 ? "|" : "c|";
    for (std::size_t column = 0; column < n; ++column) columns += "c|";
    titles += fmt::format(R"({}\multicolumn{{{}}}{{c}}{{{}}})",
                          board == 0 ? "" : R"( & \multicolumn{1}{c}{} & )", n,
                          escape_latex(rows.front()[board]));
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

// By Pandoc's rule, which tells "$N$" from "$5 and $6".
bool has_formula(std::string_view text) {
  for (std::size_t open = text.find('$'); open != std::string_view::npos;) {
    const std::size_t close = text.find('$', open + 1);
    if (close == std::string_view::npos) break;
    const bool is_price = close + 1 < text.size() && is_digit(text[close + 1]);
    if (!is_space(text[open + 1]) && !is_space(text[close - 1]) && !is_price) return true;
    open = close;
  }
  return false;
}

void refuse_losses(cmark_node* node, const std::string& name) {
  const auto refuse = [&](const char* cause) {
    throw InputError({name, cmark_node_get_start_line(node)}, cause);
  };
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_IMAGE || type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
    refuse("images and raw HTML cannot be exported; draw boards in a code block marked 'boards'");
  }
  if (type == CMARK_NODE_TEXT && has_formula(cmark_node_get_literal(node))) {
    refuse("formulas cannot be exported; write this as plain text or as `code`");
  }
  if (is_boards_block(node) && !read_boards(node)) {
    refuse("a boards block needs a line of one-word titles, and a square board under each");
  }
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    refuse_losses(child, name);
  }
}

void draw_boards(cmark_node* parent, std::string (*draw)(const Boards&)) {
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
       node = cmark_node_next(node)) {
    if (const auto boards = is_boards_block(node) ? read_boards(node) : std::nullopt) {
      const Document block(node);
      node = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
      cmark_node_set_on_enter(node, draw(*boards).c_str());
      cmark_node_replace(block.get(), node);
    }
    draw_boards(node, draw);
  }
}

Document drawn(const std::string& markdown, std::string (*draw)(const Boards&)) {
  Document document = parse(markdown);
  draw_boards(document.get(), draw);
  return document;
}

std::string take(char* rendered) {
  const std::unique_ptr<char, void (*)(void*)> owner(rendered, std::free);
  return rendered;
}

}  // namespace

void require_exportable(const std::filesystem::path& source) {
  refuse_losses(parse(read_text(source, Yaml::max_bytes)).get(), source);
}

std::string statement_as_html(const std::string& markdown) {
  return take(cmark_render_html(drawn(markdown, boards_as_html).get(), CMARK_OPT_DEFAULT));
}

std::string statement_as_latex(const std::string& markdown) {
  std::string latex =
      take(cmark_render_latex(drawn(markdown, boards_as_latex).get(), CMARK_OPT_DEFAULT, 100));
  // Contest styles want unnumbered sections for "Input" and "Output".
  constexpr std::string_view heading = "\\subsection{";
  for (std::size_t at = latex.find(heading); at != std::string::npos;
       at = latex.find(heading, at)) {
    latex.replace(at, heading.size(), "\\section*{");
  }
  return latex;
}

std::string escape_latex(const std::string& text) {
  const Document node(cmark_node_new(CMARK_NODE_TEXT));
  cmark_node_set_literal(node.get(), escape(text).c_str());
  return std::string(trim(take(cmark_render_latex(node.get(), CMARK_OPT_DEFAULT, 0))));
}

}  // namespace joink::packager
