// The statement: one Markdown source, filled in from the plan, and made into each target's form.
// A code block marked "boards" holds a line of titles and then boards side by side, and is drawn.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/plan.hpp"

namespace joink::packager {

// Replaces {{turn}}, {{example}} and {{limits}}. Any other name is an InputError in file `name`.
std::string fill_statement(const std::string& source, const std::string& name, const Plan& plan);

struct Section {
  std::string heading;
  std::string markdown;
};

// What comes before any "## " heading, with none, and then the text under each.
std::vector<Section> statement_sections(const std::string& markdown);

// Images, raw HTML and formulas would be lost or mangled, and are an InputError.
void require_exportable(const std::filesystem::path& source);

// Both give a body, with no preamble.
std::string statement_as_html(const std::string& markdown);
std::string statement_as_latex(const std::string& markdown);

// Plain text, made safe for LaTeX.
std::string escape_latex(const std::string& text);

}  // namespace joink::packager
