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

std::string html_statement(const judge::Host& host, const Statement& statement,
                           const std::vector<Sample>& samples);

}  // namespace joink::packager
