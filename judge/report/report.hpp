// The forms in which the judge's findings can be written. In each of them, other people's bytes are
// inert text. docs/reports.md describes the formats.
#pragma once

#include <string>

#include "common/cli/terminal.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

struct TextStyle {
  cli::Terminal terminal;
  bool every_test = false;
  bool show_output = false;
  std::string verbose_option = "joink-judge verify --verbose";  // This shows what is cut short.
};

std::string text_report(const Findings& findings, const TextStyle& style);
std::string json_report(const Findings& findings);
std::string junit_report(const Findings& findings);
std::string html_report(const Findings& findings);

std::string text_report(const Contest& contest, const TextStyle& style);
std::string json_report(const Contest& contest);
std::string junit_report(const Contest& contest);
std::string html_report(const Contest& contest);

}  // namespace joink::judge
