#include "packager/statement/plain_latex.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/words.hpp"
#include "packager/statement/tabular.hpp"

namespace joink::packager {
namespace {

// Puts inline nodes between two pieces of LaTeX.
Node enclosed(const std::string& before, Node inlines, const std::string& after) {
  inlines.insert(inlines.begin(), raw_inline("latex", before));
  inlines.push_back(raw_inline("latex", after));
  return inlines;
}

void write_heading(Node& header) {
  const char* const command = header["c"][0] == 1 ? "\\section*{" : "\\subsection*{";
  header = make_node("Para", enclosed(command, header["c"][2], "}"));
}

// Returns the width that the statement asks for as a length of LaTeX, if it asks for one.
std::string stated_width(const Node& image) {
  for (const Node& pair : image["c"][0][2]) {
    std::string value = replace_all(pair[1], "width:", "");
    if (pair[0] != "width" && pair[0] != "style") continue;
    const std::size_t digits = std::min(value.find_first_not_of("0123456789."), value.size());
    const std::optional<double> number = parse_number<double>(value.substr(0, digits));
    const std::string unit = value.substr(digits);
    if (!number) continue;
    if (unit == "cm" || unit == "mm" || unit == "in" || unit == "pt" || unit == "em") return value;
    // The text of a statement is about 700 pixels wide.
    const double whole = unit == "%" ? 100 : unit.empty() || unit == "px" ? 700 : 1;
    return fmt::format("{:.2f}\\textwidth", std::min(*number / whole, 1.0));
  }
  return "";
}

void write_picture(Node& image) {
  const std::string width = stated_width(image);
  const std::string size =
      width.empty() ? "width=0.6\\textwidth,height=7cm,keepaspectratio" : "width=" + width;
  image = raw_inline("latex", fmt::format("\\includegraphics[{}]{{{}}}", size,
                                          image["c"][2][0].get<std::string>()));
}

void centre_lone_picture(Node& paragraph) {
  if (paragraph["c"].size() != 1 || paragraph["c"][0]["t"] != "Image") return;
  paragraph["c"] = enclosed("\\begin{center}\n", paragraph["c"], "\n\\end{center}");
}

void write_division(Node& division) {
  if (division["c"][0][1] == Node::array({"center"})) {
    Node& blocks = division["c"][1];
    blocks.insert(blocks.begin(), raw_block("latex", "\\begin{center}"));
    blocks.push_back(raw_block("latex", "\\end{center}"));
  }
  division["c"][0] = no_attributes();
}

// Polygon knows only dollars around a formula.
void write_formula(Node& math) {
  const char* const mark = math["c"][0]["t"] == "DisplayMath" ? "$$" : "$";
  math = raw_inline("latex", fmt::format("{0}{1}{0}", mark, trim(math["c"][1].get<std::string>())));
}

// pdfLaTeX stops at a mathematical sign in plain text.
void write_signs(Node& word) {
  const std::map<std::string, const char*> signs = {
      {"≤", "\\le"},    {"≥", "\\ge"},    {"≠", "\\ne"},     {"≈", "\\approx"},
      {"−", "-"},       {"⋅", "\\cdot"},  {"∞", "\\infty"},  {"∈", "\\in"},
      {"⊕", "\\oplus"}, {"π", "\\pi"},    {"⌊", "\\lfloor"}, {"⌋", "\\rfloor"},
      {"⌈", "\\lceil"}, {"⌉", "\\rceil"}, {"↩︎", "\\uparrow"}};
  const std::string text = word["c"];
  for (const auto& [sign, command] : signs) {
    const std::size_t at = text.find(sign);
    if (at == std::string::npos) continue;
    Node parts = Node::array({make_node("Str", text.substr(0, at)),
                              raw_inline("latex", fmt::format("${}$", command)),
                              make_node("Str", text.substr(at + sign.size()))});
    for_each_node(parts, "Str", write_signs);
    word = make_node("Span", Node::array({no_attributes(), parts}));
    return;
  }
}

// A link within the statement has lost its target.
void write_link(Node& link) {
  link["c"][0] = no_attributes();
  if (!link["c"][2][0].get<std::string>().starts_with('#')) return;
  link = make_node("Span", Node::array({no_attributes(), link["c"][1]}));
}

}  // namespace

void keep_to_plain_latex(Node& document) {
  for_each_node(document, "Para", centre_lone_picture);
  for_each_node(document, "Table", write_tabular);
  for_each_node(document, "Header", write_heading);
  for_each_node(document, "Image", write_picture);
  for_each_node(document, "Div", write_division);
  for_each_node(document, "Math", write_formula);
  for_each_node(document, "Str", write_signs);
  for_each_node(document, "Link", write_link);
  for_each_node(document, "Span", [](Node& span) { span["c"][0] = no_attributes(); });
  // The versions of pandoc write these two with different packages.
  for (const auto& [type, command] :
       {std::pair{"Underline", "\\underline{"}, {"Strikeout", "\\sout{"}}) {
    for_each_node(document, type, [command = command](Node& node) {
      node = make_node("Span", Node::array({no_attributes(), enclosed(command, node["c"], "}")}));
    });
  }
  // Pandoc marks a list of plain items with \tightlist, and redefines the labels of a numbered one.
  for_each_node(document, "Plain", [](Node& block) { block["t"] = "Para"; });
  for_each_node(document, "Period", [](Node& node) { node["t"] = "DefaultDelim"; });
  for_each_node(document, "Decimal", [](Node& node) { node["t"] = "DefaultStyle"; });
}

Node no_attributes() { return Node::array({"", Node::array(), Node::array()}); }

}  // namespace joink::packager
