#include "packager/statement/latex.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "packager/statement/headings.hpp"
#include "packager/statement/pictures.hpp"
#include "packager/statement/plain_latex.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view section_mark = "%% joink section ";

// `sample_commands` says whether the reader knows \nextsample and \remainingsamples.
std::string written_as_latex(const judge::Host& host, const Statement& statement, Node document,
                             bool sample_commands) {
  draw_figures(document, statement, "latex", statement.figures.as_latex, escape_latex);
  for_each_node(document, "Para", [&](Node& paragraph) {
    const std::string text = plain_text(paragraph);
    if (text != next_sample && text != remaining_samples) return;
    paragraph = raw_block("latex", sample_commands ? "\\" + text.substr(2, text.size() - 4) : "");
  });
  keep_to_plain_latex(document);
  return write_document(host, statement, document, {{"--to=latex", "--no-highlight"}});
}

// Solutions, slides and the statements in other languages lie in the same folder.
judge::FileSet files_beside(const Statement& statement) {
  judge::FileSet files;
  const fs::path& folder = statement.folders.back();
  for (const std::string& name : recipe::files_under(folder, "")) {
    const std::string kind = name.substr(0, name.find('.'));
    const bool is_own = kind == "problem" || kind == "solution" || kind == "problem-slide";
    const bool is_used = statement.text.find(name) != std::string::npos;
    if (is_used || (!is_own && judge::is_allowed_path(name))) {
      files[name] = {read_file(folder / name)};
    }
  }
  return files;
}

// BAPCtools fills in an empty name, and has a few macros that problemtools lacks.
std::string as_icpc_latex(const Statement& statement, IcpcStyle style) {
  const std::string title = "\\problemname{" + escape_latex(statement.title) + "}";
  std::string text = replace_all(statement.text, "\\problemname{}", title);
  if (text.find("\\problemname") == std::string::npos) text.insert(0, title + "\n");
  if (style == IcpcStyle::Bapctools) return text;
  for (const auto& [use, definition] :
       {std::pair{"\\nextsample", "\\providecommand{\\nextsample}{}\n"},
        {"\\remainingsamples", "\\providecommand{\\remainingsamples}{}\n"},
        {"\\begin{Explanation}", "\\newenvironment{Explanation}{\\section*{Explanation}}{}\n"}}) {
    if (text.find(use) != std::string::npos) text.insert(0, definition);
  }
  return text;
}

// Returns the name of Polygon's section for a heading, or nothing if it has none.
std::string polygon_section(const std::string& heading) {
  const std::string key = key_of_heading(heading);
  const std::array sections = {"input", "output", "interaction", "scoring", "notes"};
  return std::ranges::count(sections, key) > 0 ? key : "";
}

// Any other heading is part of the legend if it comes early, and otherwise of the notes.
void mark_polygon_sections(Node& document) {
  bool is_legend = true;
  for_each_node(document, "Header", [&](Node& header) {
    const std::string section = header["c"][0] == 1 ? polygon_section(plain_text(header)) : "";
    const bool starts_notes = section.empty() && !is_legend && header["c"][0] == 1;
    Node blocks = Node::array();
    if (!section.empty() || starts_notes) {
      blocks.push_back(
          raw_block("latex", std::string(section_mark) + (starts_notes ? "notes" : section)));
      is_legend = false;
    }
    if (section.empty()) {
      blocks.push_back(make_node("Para", Node::array({make_node("Strong", header["c"][2])})));
    }
    header = make_node("Div", Node::array({no_attributes(), blocks}));
  });
}

}  // namespace

judge::FileSet icpc_statement(const judge::Host& host, const Statement& statement,
                              IcpcStyle style) {
  const std::string stem = "problem." + statement.language;
  if (statement.markup == Markup::Pdf) return {{stem + ".pdf", {read_file(statement.pdf)}}};
  if (statement.markup == Markup::Latex) {
    judge::FileSet files = files_beside(statement);
    files[stem + ".tex"] = {as_icpc_latex(statement, style)};
    return files;
  }
  Node document = read_document(host, statement);
  judge::FileSet files = take_pictures(host, statement, document, Medium::Latex);
  const std::string title = escape_latex(statement.title);
  // A comment gives problemtools the name without LaTeX's escapes.
  const std::string plain_name =
      title == statement.title ? "" : "%% plainproblemname: " + escape(statement.title) + "\n";
  files[stem + ".tex"] = {fmt::format(
      "\\problemname{{{}}}\n{}\n{}", title, plain_name,
      written_as_latex(host, statement, std::move(document), style == IcpcStyle::Bapctools))};
  return files;
}

judge::FileSet booklet_statement(const judge::Host& host, const Statement& statement) {
  if (statement.markup == Markup::Pdf) return {{"statement.pdf", {read_file(statement.pdf)}}};
  if (statement.markup == Markup::Latex || statement.markup == Markup::Olymp) {
    judge::FileSet files = files_beside(statement);
    files["statement.tex"] = {statement.text};
    return files;
  }
  Node document = read_document(host, statement);
  judge::FileSet files = take_pictures(host, statement, document, Medium::Latex);
  files["statement.tex"] = {written_as_latex(host, statement, std::move(document), true)};
  return files;
}

judge::FileSet polygon_sections(const judge::Host& host, const Statement& statement) {
  if (statement.markup == Markup::Olymp && exists(statement.folders.back() / "legend.tex")) {
    return files_beside(statement);
  }
  Node document = read_document(host, statement);
  judge::FileSet files = take_pictures(host, statement, document, Medium::Latex);
  mark_polygon_sections(document);
  files["name.tex"] = {escape_latex(statement.title) + "\n"};
  std::string* section = &files["legend.tex"].bytes;
  for (const std::string& line :
       split_lines(written_as_latex(host, statement, std::move(document), false))) {
    if (line.starts_with(section_mark) && line.find('/') == std::string::npos) {
      section = &files[line.substr(section_mark.size()) + ".tex"].bytes;
    } else if (!line.empty() || !section->empty()) {
      *section += line + "\n";
    }
  }
  return files;
}

std::string escape_latex(const std::string& text) {
  const std::map<char, const char*> commands = {{'\\', "textbackslash"},  {'<', "textless"},
                                                {'>', "textgreater"},     {'|', "textbar"},
                                                {'^', "textasciicircum"}, {'~', "textasciitilde"}};
  std::string latex;
  for (const char c : escape(text)) {
    if (const auto command = commands.find(c); command != commands.end()) {
      latex += fmt::format("\\{}{{}}", command->second);
    } else {
      if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) latex += '\\';
      latex += c;
    }
  }
  return latex;
}

}  // namespace joink::packager
