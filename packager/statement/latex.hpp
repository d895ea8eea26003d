// Writes a statement as LaTeX. What is converted keeps to the small part of LaTeX that pdfLaTeX,
// plasTeX and Polygon all show, and needs no package but graphicx and hyperref.
#pragma once

#include <map>
#include <string>

#include "judge/program/host/host.hpp"
#include "packager/statement/statement.hpp"

namespace joink::packager {

enum class IcpcStyle { Problemtools, Bapctools };

// Returns the files of a statement folder. A statement that is in LaTeX already is not converted.
judge::FileSet icpc_statement(const judge::Host& host, const Statement& statement, IcpcStyle style);

// Returns statement.pdf, or statement.tex and its files. LaTeX of any kind keeps its lines.
judge::FileSet booklet_statement(const judge::Host& host, const Statement& statement);

// Returns the files of a folder of Polygon's statement-sections/, such as legend.tex.
judge::FileSet polygon_sections(const judge::Host& host, const Statement& statement);

// Makes plain text safe for LaTeX.
std::string escape_latex(const std::string& text);

}  // namespace joink::packager
