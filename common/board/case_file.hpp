// Reads and writes the clean text of input and answer files.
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

std::string format_count(std::int64_t cases);  // It makes an input's first line.
std::string format_header(const Case& test);
void append_case(std::string& text, const Case& test);
std::string format_input(const std::vector<Case>& cases);
std::string format_answers(const std::vector<Case>& cases,
                           const std::function<Outcome(const Case&)>& answer);

// Reads a whole input file, and throws any fault that is not one of form.
std::vector<Case> read_cases(Source source);

// Makes the lines "Case #x: y" of an answer file, one after another. It counts in decimal, because
// the solver would otherwise spend a tenth of its time converting numbers.
class AnswerLines {
 public:
  // Moves to the next case; the first call moves to case 1.
  void next();
  // Gives the current case's line with its line feed, which stays valid until the next call.
  std::string_view line(Outcome outcome);

 private:
  static constexpr std::size_t last_digit = 31;
  std::array<char, 48> text_ = {};
  std::size_t first_digit_ = last_digit + 1;
};

}  // namespace joink
