// The clean text of input and answer files.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/board.hpp"
#include "common/text/source.hpp"

namespace joink {

std::string format_count(std::int64_t cases);  // The first line of an input file.
std::string format_header(const Case& test);
void append_case(std::string& text, const Case& test);
std::string format_input(const std::vector<Case>& cases);
std::string format_answers(const std::vector<Case>& cases,
                           const std::function<Outcome(const Case&)>& answer);

// A whole input file. Faults other than those of form are thrown.
std::vector<Case> read_cases(Source source);

// The lines "Case #x: y" of an answer file, one case after another. Counts in decimal, because
// the solver would otherwise spend a tenth of its time converting numbers.
class AnswerLines {
 public:
  // Moves to the next case; the first call moves to case 1.
  void next();
  // The current case's line, with its line feed. Valid until the next call.
  std::string_view line(Outcome outcome);

 private:
  static constexpr std::size_t last_digit = 31;
  std::array<char, 48> text_ = {};
  std::size_t first_digit_ = last_digit + 1;
};

}  // namespace joink
