// Streams the lines "Case #x: y" of an output or answer file, and explains the first that is not
// one. No line or word is too long for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/board/case_file.hpp"
#include "common/text/scanner.hpp"

namespace joink {

struct FormatFault {
  Location where;
  std::string cause;   // It holds no byte of the file and no answer, so a contestant may see it.
  std::string detail;  // It says what was expected and what was found.
};

class AnswerReader {
 public:
  // Unless `strict`, encoding, letter case and the amount of white space do not matter.
  AnswerReader(Source source, bool strict);

  // Returns the answer given for the next case, or nothing from the first fault on.
  // `expected` serves only to word the fault.
  std::optional<Outcome> next(Outcome expected);

  // Call this after the last case.
  void expect_end();

  const std::optional<FormatFault>& fault() const { return fault_; }
  const Location& last_place() const { return place_; }  // The last answer stood here.

 private:
  std::optional<Outcome> read_exactly(Outcome expected);
  std::optional<Outcome> read_loosely();
  std::string next_word();
  std::string rest_of_line();
  std::string diagnose(std::string_view found) const;

  Scanner scanner_;
  bool strict_;
  AnswerLines lines_;
  std::int64_t number_ = 0;
  Location place_;
  std::optional<FormatFault> fault_;
};

}  // namespace joink
