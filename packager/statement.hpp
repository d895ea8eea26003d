// Makes a statement in Markdown into each target's form.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problem/problem_template.hpp"

namespace joink::packager {

struct Section {
  std::string heading;
  std::string markdown;
};

// The first section has no heading, and holds what comes before any "## " line.
std::vector<Section> statement_sections(const std::string& markdown);

// Images, raw HTML and formulas would be lost or mangled, and are an InputError.
void require_exportable(const std::filesystem::path& source, const problem::FigureKind& figures);

// Both give a body, with no preamble.
std::string statement_as_html(const std::string& markdown, const problem::FigureKind& figures);
std::string statement_as_latex(const std::string& markdown, const problem::FigureKind& figures);

// Plain text, made safe for LaTeX.
std::string escape_latex(const std::string& text);

}  // namespace joink::packager
