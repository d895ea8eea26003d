#include "packager/statement/latex_source.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "packager/statement/headings.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace {

// All macros share the statement's first line, so that pandoc's messages give the right lines. The
// like of {@input} stands for a heading of headings.yaml.
constexpr const char* icpc_macros =
    R"(\newcommand{\problemname}[1]{}\newcommand{\timelimit}{?})"
    R"(\newcommand{\illustration}[3]{\begin{center}\includegraphics[width=#1\textwidth]{#2}\par #3\end{center}})"
    R"(\newenvironment{Input}{\section*{{@input}}}{}\newenvironment{Output}{\section*{{@output}}}{})"
    R"(\newenvironment{Interaction}{\section*{{@interaction}}}{})"
    R"(\newenvironment{Explanation}{\section*{{@explanation}}}{})"
    R"(\newcommand{\nextsample}{\par\{\{nextsample\}\}\par})"
    R"(\newcommand{\remainingsamples}{\par\{\{remainingsamples\}\}\par})";

constexpr const char* olymp_macros =
    R"(\newenvironment{problem}[5]{}{}\newenvironment{example}{}{})"
    R"(\newcommand{\InputFile}{\section*{{@input}}}\newcommand{\OutputFile}{\section*{{@output}}})"
    R"(\newcommand{\Interaction}{\section*{{@interaction}}}\newcommand{\Scoring}{\section*{{@scoring}}})"
    R"(\newcommand{\Note}{\par\{\{remainingsamples\}\}\par\section*{{@notes}}})"
    R"(\newcommand{\Notes}{\Note}\newcommand{\Example}{}\newcommand{\Examples}{})"
    R"(\newcommand{\exmp}[2]{}\newcommand{\exmpfile}[2]{}\renewcommand{\t}[1]{\texttt{#1}})";

// Pandoc would drop the caption of a figure with several pictures, and print a float's arguments.
constexpr const char* float_macros =
    R"(\renewenvironment{figure}[1][]{\begin{center}}{\end{center}})"
    R"(\renewenvironment{table}[1][]{\begin{center}}{\end{center}})"
    R"(\newenvironment{wrapfigure}[3][]{\begin{center}}{\end{center}})"
    R"(\newenvironment{wraptable}[3][]{\begin{center}}{\end{center}})"
    R"(\newenvironment{multicols}[1]{}{}\newcommand{\subfigure}[2][]{#2 #1})"
    R"(\newcommand{\numberedcaption}[2]{\par\textbf{#1.} #2\par})"
    R"(\newcommand{\fbox}[1]{#1}\newcommand{\centerline}[1]{\begin{center}#1\end{center}})"
    R"(\newcommand{\scalebox}[2]{#2}\newcommand{\resizebox}[3]{#3}\newcommand{\raisebox}[2]{#2})"
    R"(\newcommand{\textnormal}[1]{#1}\newcommand{\textsf}[1]{#1})"
    R"(\newcommand{\quad}{ }\newcommand{\qquad}{ }\newcommand{\texttrademark}{™})";

constexpr const char* layout_commands =
    "Huge LARGE Large addtolength allowbreak arraystretch baselineskip bgroup bigbreak bigskip "
    "break centering cleardoublepage clearpage cline color columnbreak egroup enlargethispage "
    "fill footnotesize hfil hfill hline hphantom hskip hspace huge hyphenation indent itemsep "
    "large leavevmode linebreak linewidth medbreak medskip needspace newpage noalign nobreak "
    "noindent "
    "nopagebreak normalfont normalsize pagebreak pagestyle par parindent parskip phantom protect "
    "raggedleft raggedright relax rm rmfamily scriptsize setcounter setlength sf sffamily sloppy "
    "small smallbreak smallskip strut tabcolsep textheight textwidth thispagestyle tiny "
    "usepackage vfill vphantom vskip vspace xspace";

// Numbers the captions in one sequence, and writes those numbers in the place of the references.
std::string with_caption_numbers(std::string text) {
  constexpr std::string_view caption = "\\caption{";
  constexpr std::string_view label = "\\label{";
  for (std::size_t number = 1, at = 0; (at = text.find(caption, at)) != std::string::npos;
       ++number) {
    text.replace(at, caption.size(), fmt::format("\\numberedcaption{{{}}}{{", number));
    const std::size_t found = text.find(label, at);
    if (found == std::string::npos || found > text.find("\\end{", at)) continue;
    const std::size_t start = found + label.size();
    const std::string name = text.substr(start, text.find('}', start) - start);
    text = replace_all(std::move(text), fmt::format("\\ref{{{}}}", name), std::to_string(number));
    at = 0;
  }
  return text;
}

}  // namespace

Conversion latex_for_pandoc(const Statement& statement) {
  Headings headings;
  for (const auto& [key, heading] : headings_in(statement.language)) headings["@" + key] = heading;
  const std::string macros =
      judge::fill_in(statement.markup == Markup::Olymp ? olymp_macros : icpc_macros, headings);
  // Pandoc skips a drawing, and a preview shows where it would stand.
  const std::string text = replace_all(with_caption_numbers(statement.text), "\\begin{tikzpicture}",
                                       "\\textbf{[TikZ]}\\begin{tikzpicture}");
  Conversion conversion{{"--from=latex"}, macros + float_macros + text};
  const std::filesystem::path& folder = statement.folders.back();
  // Only \input, \verbatiminput and \lstinputlisting read other files.
  if (statement.text.find("input") == std::string::npos) return conversion;
  for (const std::string& name : recipe::files_under(folder, "")) {
    if (file_size(folder / name) > judge::mebibyte) continue;
    conversion.files[name] = {read_file(folder / name)};
  }
  return conversion;
}

bool is_layout(std::string_view latex) {
  latex = trim(latex);
  // Pandoc skips nothing else but comments and lengths, such as the width of a column.
  if (!latex.starts_with('\\')) return true;
  // Pandoc keeps the content of an unknown environment if it logs the two ends apart.
  if (latex.starts_with("\\begin{") || latex.starts_with("\\end{")) {
    return latex.find('}') + 1 == latex.size();
  }
  const auto is_letter = [](char c) { return is_alphanumeric(c) && !is_digit(c); };
  const std::string name(latex.begin() + 1,
                         std::find_if_not(latex.begin() + 1, latex.end(), is_letter));
  return name.empty() || std::ranges::count(split_words(layout_commands), name) > 0;
}

}  // namespace joink::packager
