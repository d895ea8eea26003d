// The statement: one Markdown source, filled in from the plan, and made into each target's form.
// A code block marked "boards" holds a line of titles and then boards side by side, and is drawn.
#pragma once

#include <map>
#include <string>

#include "generator/plan.hpp"

namespace joink::packager {

// Replaces {{turn}}, {{example}} and {{limits}}. Any other name is an InputError in file `name`.
std::string fill_statement(const std::string& source, const std::string& name, const Plan& plan);

// The text under each "## " heading, by that heading in lower case; "" is what comes before any.
std::map<std::string, std::string> statement_sections(const std::string& markdown);

// Both give a body, with no preamble. Images and raw HTML are an Error, since they would be lost.
std::string statement_as_html(const std::string& markdown);
std::string statement_as_latex(const std::string& markdown);

// Plain text, made safe for LaTeX.
std::string escape_latex(const std::string& text);

}  // namespace joink::packager
