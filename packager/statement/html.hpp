// Writes a statement as one HTML page that needs no script and no other file. Formulas are MathML.
#pragma once

#include <string>
#include <vector>

#include "judge/program/host/host.hpp"
#include "packager/statement/statement.hpp"

namespace joink::packager {

// A sample has either an input and an output, or an interaction. That has a line for each message,
// which starts with '<' if the submission reads it and with '>' if it writes it.
struct Sample {
  std::string input;
  std::string output;
  std::string interaction;
};

// Returns the statement's text with its samples. `id_prefix` keeps its anchors apart from those of
// other statements on the same page.
std::string html_body(const judge::Host& host, const Statement& statement,
                      const std::vector<Sample>& samples, const std::string& id_prefix = "");

// `style` adds to the page's own style sheet.
std::string html_page(const std::string& language, const std::string& title,
                      const std::string& style, const std::string& body);

}  // namespace joink::packager
