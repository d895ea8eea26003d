#include "packager/preview/booklet_source.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/installation.hpp"
#include "common/text/words.hpp"
#include "packager/statement/headings.hpp"
#include "packager/statement/latex.hpp"

namespace joink::packager {
namespace {

using Cells = std::vector<std::string>;

// A sample's row has room for so many characters across the page, and across half of it.
constexpr std::size_t page_columns = 86;
constexpr std::size_t half_page_columns = 42;

// Returns a cell for each line. A line that is too long goes on in the next, after a mark.
Cells cells_of(const std::string& text, std::size_t columns) {
  Cells cells;
  const auto add = [&](const std::string& part, const char* end) {
    cells.push_back(replace_all(escape_latex(part), " ", "\\ ") + end);
  };
  for (const std::string& line : split_lines(replace_all(text, "\t", "    "))) {
    std::string part;
    std::size_t used = 0;
    for (const char byte : line) {
      if (!is_continuation(byte) && used >= columns) {
        add(std::exchange(part, ""), "\\continued");
        used = 0;
      }
      // Most characters of three bytes or more are as wide as two.
      if (!is_continuation(byte)) used += static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
      part += byte;
    }
    add(part, "\\null");
  }
  return cells;
}

std::string sample_table(const std::string& left_heading, const std::string& right_heading,
                         Cells left, Cells right) {
  left.resize(std::max({left.size(), right.size(), std::size_t{1}}));
  right.resize(left.size(), right_heading.empty() ? "" : "\\null");
  std::string rows;
  for (std::size_t i = 0; i < left.size(); ++i) {
    rows += fmt::format("\\row{{{}}}{{{}}}%\n", left[i], right[i]);
  }
  return fmt::format("\\sampletable{{{}}}{{{}}}{{%\n{}}}", left_heading, right_heading, rows);
}

// Each message has rows of its own, on the side of its direction.
std::string dialogue_latex(const std::string& interaction, std::size_t number) {
  Cells left;
  Cells right;
  for (const std::string& line : split_lines(interaction)) {
    if (line.empty()) continue;
    const Cells cells = line == "---" ? Cells{R"(\normalfont\itshape\heading{next_pass})"}
                                      : cells_of(line.substr(1) + "\n", half_page_columns);
    for (const std::string& cell : cells) {
      left.push_back(line.starts_with('>') ? "" : cell);
      right.push_back(line.starts_with('>') ? cell : "\\null");
    }
  }
  return sample_table(fmt::format("\\heading{{sample_interaction}} {}: \\heading{{read}}", number),
                      "\\heading{write}", left, right);
}

// Input and output stand side by side, unless that would break a line.
std::string sample_latex(const Sample& sample, std::size_t number) {
  if (!sample.interaction.empty()) return dialogue_latex(sample.interaction, number);
  const std::string input = fmt::format("\\heading{{sample_input}} {}", number);
  const std::string output = fmt::format("\\heading{{sample_output}} {}", number);
  const Cells left = cells_of(sample.input, page_columns);
  const Cells right = cells_of(sample.output, page_columns);
  const bool fits = left == cells_of(sample.input, half_page_columns) &&
                    right == cells_of(sample.output, half_page_columns);
  return fits ? sample_table(input, output, left, right)
              : sample_table(input, "", left, {}) + sample_table(output, "", right, {});
}

std::string escaped_row(Cells cells, const char* separator) {
  std::ranges::transform(cells, cells.begin(), escape_latex);
  return fmt::format("{}", fmt::join(cells, separator));
}

std::string subtasks_latex(const Sheet& sheet) {
  if (sheet.subtasks.empty()) return "";
  std::string latex = fmt::format("\\begin{{center}}\\begin{{tabular}}{{*{}l}}\\toprule\n",
                                  sheet.subtasks[0].size());
  for (const Cells& row : sheet.subtasks) {
    latex += "{}" + escaped_row(row, " & ") +
             (&row == sheet.subtasks.data() ? "\\\\\\midrule\n" : "\\\\\n");
  }
  return latex + R"(\bottomrule\end{tabular}\end{center})";
}

std::string headings_latex(const std::string& language) {
  std::string latex;
  for (const auto& [key, heading] : headings_in(language)) {
    latex += fmt::format("\\setheading{{{}}}{{{}}}\n", key, escape_latex(heading));
  }
  return latex;
}

// A group keeps one statement's macros from the others.
std::string sheet_latex(const Sheet& sheet, std::size_t number) {
  const Statement& statement = sheet.statement;
  std::string latex =
      fmt::format("\\begingroup\n{}\\startproblem{{{}}}{{{}}}{{{}}}{{{}}}\n",
                  headings_latex(statement.language), number, escape_latex(sheet.label),
                  escape_latex(statement.title), escaped_row(sheet.limits, "\\qquad "));
  if (statement.markup == Markup::Pdf) {
    return latex + fmt::format("\\finishedpages{{{}/statement.pdf}}\\endgroup\n", number);
  }
  for (std::size_t i = 0; i < sheet.samples.size(); ++i) {
    latex += fmt::format("\\setsample{{{}}}{{{}}}\n", i + 1, sample_latex(sheet.samples[i], i + 1));
  }
  if (statement.markup == Markup::Olymp) latex += "\\olympmacros\n";
  if (statement.markup != Markup::Latex ||
      statement.text.find("\\problemname") == std::string::npos) {
    latex += "\\problemname{}\n";
  }
  return latex +
         fmt::format(
             "\\makeatletter\\def\\input@path{{{{{0}/}}}}\\makeatother\\graphicspath{{{{{0}/}}}}\n"
             "\\input{{{0}/statement.tex}}\n\\finishproblem{{{1}}}\\endgroup\n",
             number, subtasks_latex(sheet));
}

std::string cover_latex(const Booklet& booklet) {
  std::string rows;
  for (std::size_t i = 0; i < booklet.sheets.size(); ++i) {
    const Sheet& sheet = booklet.sheets[i];
    rows +=
        fmt::format("\\coverrow{{{}}}{{{}}}{{{}}}\n", i + 1, escape_latex(sheet.label), sheet.rgb);
  }
  return fmt::format("{}\\cover{{{}}}{{{}}}{{{}}}\n",
                     headings_latex(booklet.sheets.front().statement.language),
                     escape_latex(booklet.subtitle), escape_latex(booklet.author), rows);
}

// Some packages are slow to load or may be absent, so each waits for a sign of its use. A library
// of TikZ that one statement loaded in its group would be lost to the others.
std::string packages_for(const judge::FileSet& files) {
  constexpr std::string_view library = "\\usetikzlibrary{";
  std::string latex;
  for (const auto& [name, file] : files) {
    if (!name.ends_with(".tex")) continue;
    for (const auto& [sign, package] : {std::pair{"axis}", "pgfplots"},
                                        {"\\Tree", "tikz-qtree"},
                                        {"\\num{", "siunitx"},
                                        {"\\SI", "siunitx"},
                                        {"\\si{", "siunitx"},
                                        {"\\qty", "siunitx"}}) {
      if (file.bytes.find(sign) == std::string::npos) continue;
      latex += fmt::format("\\IfFileExists{{{0}.sty}}{{\\usepackage{{{0}}}}}{{}}\n", package);
    }
    for (const std::string& line : split_lines(file.bytes)) {
      const std::string_view command = trim(line).substr(0, trim(line).find('}') + 1);
      if (command.starts_with(library)) latex += std::string(command) + "\n";
    }
  }
  return latex;
}

}  // namespace

judge::FileSet booklet_source(const judge::Host& host, const Booklet& booklet) {
  judge::FileSet files;
  std::string body = booklet.has_cover ? cover_latex(booklet) : "";
  for (std::size_t number = 1; number <= booklet.sheets.size(); ++number) {
    const Sheet& sheet = booklet.sheets[number - 1];
    body += sheet_latex(sheet, number);
    for (auto& [name, file] : booklet_statement(host, sheet.statement)) {
      files[fmt::format("{}/{}", number, name)] = std::move(file);
    }
  }
  files["booklet.tex"] = {
      fmt::format("\\documentclass{{booklet}}\n{}\\renewcommand\\contestname{{{}}}\n"
                  "\\begin{{document}}\n{}\\end{{document}}\n",
                  packages_for(files), escape_latex(booklet.name), body)};
  files["booklet.cls"] = {read_file(share_folder() / "statements/booklet.cls")};
  return files;
}

}  // namespace joink::packager
