#include "packager/statement.hpp"

#include <cmark.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/yaml.hpp"

namespace joink::packager {
namespace {

using problem::FigureKind;

struct FreeNode {
  void operator()(cmark_node* node) const { cmark_node_free(node); }
};
using Document = std::unique_ptr<cmark_node, FreeNode>;

Document parse(const std::string& markdown) {
  return Document(cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_VALIDATE_UTF8));
}

bool is_figure(cmark_node* node, const FigureKind& figures) {
  return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
         cmark_node_get_fence_info(node) == figures.name;
}

std::string escape_html(const std::string& text) { return escape_xml(text); }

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

void refuse_losses(cmark_node* node, const std::string& name, const FigureKind& figures) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError({name, cmark_node_get_start_line(node)}, cause);
  };
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_IMAGE || type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
    refuse("images and raw HTML cannot be exported; draw " + figures.name +
           " in a code block marked " + quote(figures.name));
  }
  if (type == CMARK_NODE_TEXT && has_formula(cmark_node_get_literal(node))) {
    refuse("formulas cannot be exported; write this as plain text or as `code`");
  }
  if (is_figure(node, figures) && !figures.as_html(cmark_node_get_literal(node), escape_html)) {
    refuse(figures.requirement);
  }
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    refuse_losses(child, name, figures);
  }
}

using DrawBlock = std::function<std::optional<std::string>(const std::string& block)>;

void draw_figures(cmark_node* parent, const FigureKind& figures, const DrawBlock& draw) {
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
       node = cmark_node_next(node)) {
    if (const auto picture =
            is_figure(node, figures) ? draw(cmark_node_get_literal(node)) : std::nullopt) {
      const Document block(node);
      node = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
      cmark_node_set_on_enter(node, picture->c_str());
      cmark_node_replace(block.get(), node);
    }
    draw_figures(node, figures, draw);
  }
}

std::string take(char* rendered) {
  const std::unique_ptr<char, void (*)(void*)> owner(rendered, std::free);
  return rendered;
}

}  // namespace

std::vector<Section> statement_sections(const std::string& markdown) {
  std::vector<Section> sections(1);
  bool in_code = false;
  for (const std::string& line : split_lines(markdown)) {
    if (line.starts_with("```")) in_code = !in_code;
    if (!in_code && line.starts_with("## ")) {
      sections.push_back({.heading = std::string(trim(std::string_view(line).substr(3)))});
    } else {
      sections.back().markdown += line + "\n";
    }
  }
  return sections;
}

void require_exportable(const std::filesystem::path& source, const FigureKind& figures) {
  refuse_losses(parse(read_text(source, Yaml::max_bytes)).get(), source, figures);
}

std::string statement_as_html(const std::string& markdown, const FigureKind& figures) {
  const Document document = parse(markdown);
  draw_figures(document.get(), figures,
               [&](const std::string& block) { return figures.as_html(block, escape_html); });
  return take(cmark_render_html(document.get(), CMARK_OPT_DEFAULT));
}

std::string statement_as_latex(const std::string& markdown, const FigureKind& figures) {
  const Document document = parse(markdown);
  draw_figures(document.get(), figures,
               [&](const std::string& block) { return figures.as_latex(block, escape_latex); });
  std::string latex = take(cmark_render_latex(document.get(), CMARK_OPT_DEFAULT, 100));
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
