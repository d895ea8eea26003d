// The terminal's table: a row for each submission, and in it a mark for each test.
#pragma once

#include <string>
#include <string_view>

#include "judge/report/report.hpp"

namespace joink::judge {

// Returns the text in the verdict's colour, where the terminal has colours.
std::string paint(std::string_view text, Verdict verdict, const cli::Terminal& terminal);

class VerdictTable {
 public:
  VerdictTable(const Findings& findings, const cli::Terminal& terminal);

  std::string heading() const;
  std::string row(const SubmissionResult& result) const;
  std::string legend() const;

 private:
  std::string marks(const SubmissionResult& result) const;

  const std::vector<Test>& tests_;
  cli::Terminal terminal_;
  std::size_t name_width_ = 0;
  std::size_t score_width_ = 0;
  std::size_t tests_per_mark_ = 1;  // It is more where the terminal is too narrow.
  bool spaced_ = true;              // A blank stands between two groups.
};

}  // namespace joink::judge
