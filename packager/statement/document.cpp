#include "packager/statement/document.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "packager/statement/latex_source.hpp"

namespace joink::packager {
namespace {

constexpr const char* markdown_dialect =
    "--from=commonmark+tex_math_dollars+pipe_tables+footnotes+strikeout+attributes";
constexpr const char* html_dialect = "--from=html+tex_math_single_backslash";

// Pandoc goes on where it cannot convert something, and only logs that.
void refuse_logged_losses(const Statement& statement, const std::string& log) {
  for (const Node& entry : Node::parse(log)) {
    const std::string type = entry.value("type", "");
    if (!entry.value("contents", Node("")).is_string()) continue;
    const std::string text = entry.value("contents", entry.value("path", ""));
    if (type == "CouldNotConvertTeXMath") {
      statement.lose(text, "pandoc cannot convert the formula " + quote(text, 80));
    } else if (type == "CouldNotLoadIncludeFile") {
      statement.refuse(std::filesystem::path(text).stem().string(),
                       "the statement's folder has no file " + quote(text, 200));
    } else if (type == "SkippedContent" && statement.markup != Markup::Html && !is_layout(text)) {
      const std::string start(trim(text.substr(0, text.find_first_of("}\n") + 1)));
      const std::string named = start.empty() ? std::string(trim(text)) : start;
      statement.lose(named, "pandoc cannot convert " + quote(named) +
                                "; write it in plainer markup, or show it as a picture");
    }
  }
}

// Before this version, pandoc had no formulas in CommonMark, and its tables were other nodes.
void require_recent_pandoc(const judge::Host& host, const Statement& statement) {
  const std::string said = convert(host, statement, pandoc, {{"--version"}}).output;
  const std::string name = said.substr(0, said.find('\n'));
  if (strverscmp(name.c_str(), "pandoc 2.11") >= 0) return;
  statement.refuse("",
                   "converting it needs pandoc 2.11 or later, and " + escape(name) + " is too old");
}

std::string run_pandoc(const judge::Host& host, const Statement& statement, Conversion conversion) {
  conversion.arguments.push_back(std::string("--log=") + converter_log);
  Converted converted = convert(host, statement, pandoc, conversion);
  refuse_logged_losses(statement, converted.log);
  return std::move(converted.output);
}

Node parse_markup(const judge::Host& host, const Statement& statement, Conversion conversion) {
  conversion.arguments.emplace_back("--to=json");
  const auto is_shallow = [&](int depth, Node::parse_event_t, const Node&) {
    if (depth > 400) statement.refuse("", "it is nested too deeply");
    return true;
  };
  return Node::parse(run_pandoc(host, statement, std::move(conversion)), is_shallow);
}

// Drops the comments, and returns the first other piece of raw markup, if there is one.
std::string first_raw_markup(Node& document) {
  std::string first;
  for (const char* type : {"RawBlock", "RawInline"}) {
    for_each_node(document, type, [&](Node& raw) {
      const std::string markup(trim(raw["c"][1].get<std::string>()));
      if (markup.starts_with("<!--") && markup.find("-->") + 3 == markup.size()) {
        raw["c"][1] = "";
      } else if (first.empty()) {
        first = markup;
      }
    });
  }
  return first;
}

Node centred(Node blocks) {
  const Node attributes = Node::array({"", Node::array({"center"}), Node::array()});
  return make_node("Div", Node::array({attributes, std::move(blocks)}));
}

// As on Kattis, the text of a picture that stands by itself is its caption.
void show_caption(Node& paragraph) {
  if (paragraph["c"].size() != 1 || paragraph["c"][0]["t"] != "Image") return;
  const Node caption =
      make_node("Para", Node::array({make_node("Emph", paragraph["c"][0]["c"][1])}));
  Node blocks = Node::array({make_node("Plain", paragraph["c"])});
  if (!plain_text(caption).empty()) blocks.push_back(caption);
  paragraph = centred(std::move(blocks));
}

// Pandoc cannot read back the footnotes that it writes as HTML. So each note travels as a
// division at the end, and a span with its number holds its place.
void detach_notes(Node& document) {
  Node divisions = Node::array();
  for_each_node(document, "Note", [&](Node& note) {
    const Node number = Node::array(
        {fmt::format("note-{}", divisions.size()), Node::array({"detached"}), Node::array()});
    divisions.push_back(make_node("Div", Node::array({number, note["c"]})));
    note = make_node("Span", Node::array({number, Node::array()}));
  });
  for (Node& division : divisions) document["blocks"].push_back(std::move(division));
}

void attach_notes(Node& document) {
  std::map<Node, Node> notes;
  for_each_node(document, "Div", [&](Node& division) {
    if (division["c"][0][1] != Node::array({"detached"})) return;
    notes[division["c"][0][0]] = std::exchange(division["c"][1], Node::array());
  });
  for_each_node(document, "Span", [&](Node& span) {
    if (notes.contains(span["c"][0][0])) span = make_node("Note", notes.at(span["c"][0][0]));
  });
}

// Only pandoc's reader of HTML understands tags, so Markdown that has any goes by way of HTML.
Node parse_markdown(const judge::Host& host, const Statement& statement) {
  Node document = parse_markup(host, statement, {{markdown_dialect}, statement.text});
  if (first_raw_markup(document).empty()) return document;
  detach_notes(document);
  const std::string html =
      write_document(host, statement, document, {{"--to=html", "--mathjax", "--no-highlight"}});
  document = parse_markup(host, statement, {{html_dialect + std::string("+raw_html")}, html});
  if (const std::string tag = first_raw_markup(document); !tag.empty()) {
    statement.refuse(tag, "the HTML " + quote(tag) +
                              " cannot be exported; if it is meant as text, write it as `code`");
  }
  attach_notes(document);
  return document;
}

// Pandoc 3 has a node for a figure, which holds its attributes, its caption and its blocks.
void centre_figure(Node& figure) {
  Node blocks = figure["c"][2];
  for (const Node& block : figure["c"][1][1]) blocks.push_back(block);
  figure = centred(std::move(blocks));
}

// Every target prints the title by itself.
void drop_title(Node& blocks, const std::string& title) {
  if (blocks.empty() || blocks[0]["t"] != "Header") return;
  if (equal_ignoring_case(plain_text(blocks[0]), title)) blocks.erase(0);
}

void raise_headings(Node& document) {
  int top = 6;
  for_each_node(document, "Header",
                [&](Node& node) { top = std::min(top, node["c"][0].get<int>()); });
  for_each_node(document, "Header",
                [&](Node& node) { node["c"][0] = node["c"][0].get<int>() - top + 1; });
}

// Pandoc does not know the old font switches, such as {\tt x}, inside a formula.
void modernise_formula(Node& math) {
  std::string formula = math["c"][1];
  for (const char* font : {"tt", "rm", "bf", "it", "sf", "cal"}) {
    for (const char* end : {" ", "{"}) {
      formula = replace_all(std::move(formula), fmt::format("{{\\{}{}", font, end),
                            fmt::format("\\math{}{{{}", font, end));
    }
  }
  math["c"][1] = formula;
}

}  // namespace

Node read_document(const judge::Host& host, const Statement& statement) {
  require_recent_pandoc(host, statement);
  Node document = statement.markup == Markup::Markdown ? parse_markdown(host, statement)
                  : statement.markup == Markup::Html
                      ? parse_markup(host, statement, {{html_dialect}, statement.text})
                      : parse_markup(host, statement, latex_for_pandoc(statement));
  document["meta"] = Node::object();
  drop_title(document["blocks"], statement.title);
  raise_headings(document);
  if (statement.markup == Markup::Markdown) for_each_node(document, "Para", show_caption);
  for_each_node(document, "Figure", centre_figure);
  for_each_node(document, "Math", modernise_formula);
  return document;
}

std::string write_document(const judge::Host& host, const Statement& statement,
                           const Node& document, Conversion conversion) {
  conversion.arguments.insert(conversion.arguments.end(), {"--from=json", "--wrap=preserve"});
  conversion.input = document.dump(-1, ' ', false, Node::error_handler_t::replace);
  return run_pandoc(host, statement, std::move(conversion));
}

void for_each_node(Node& tree, std::string_view type, const std::function<void(Node&)>& visit) {
  if (!tree.is_structured()) return;
  for (Node& child : tree) for_each_node(child, type, visit);
  if (tree.is_object() && tree.value("t", "") == type) visit(tree);
}

Node make_node(const char* type, Node content) { return {{"t", type}, {"c", std::move(content)}}; }

Node raw_inline(const char* format, const std::string& markup) {
  return make_node("RawInline", Node::array({format, markup}));
}

Node raw_block(const char* format, const std::string& markup) {
  return make_node("RawBlock", Node::array({format, markup}));
}

std::string plain_text(const Node& tree) {
  if (!tree.is_structured()) return "";
  const std::string type = tree.is_object() ? tree.value("t", "") : "";
  if (type == "Str") return tree["c"];
  if (type == "Space" || type == "SoftBreak") return " ";
  if (type == "Code" || type == "Math") return tree["c"][1];
  std::string text;
  for (const Node& child : tree) text += plain_text(child);
  return text;
}

void draw_figures(Node& document, const Statement& statement, const char* format,
                  const recipe::FigureKind::Draw& draw, recipe::FigureKind::Escape escape_text) {
  for_each_node(document, "CodeBlock", [&](Node& block) {
    if (!draw || block["c"][0][1] != Node::array({statement.figures.name})) return;
    const std::string text = block["c"][1];
    const std::optional<std::string> drawing = draw(text, escape_text);
    if (!drawing) {
      statement.refuse(statement.figures.name + "\n" + text, statement.figures.requirement);
    }
    block = raw_block(format, *drawing);
  });
}

}  // namespace joink::packager
