// Judges an output against answers worked out from the input, in one pass over all the files.
#pragma once

#include <optional>
#include <string>

#include "common/board/board.hpp"
#include "common/text/source.hpp"

namespace joink {

struct CheckRules {
  Rotation rotation = Rotation::Clockwise;
  bool strict = false;
};

// The values are testlib's exit codes.
enum class CheckVerdict { Accepted, WrongAnswer, Malformed, JuryFault };

struct CheckResult {
  CheckVerdict verdict = CheckVerdict::Accepted;
  std::string message;       // The jury reads this summary line, and the drawing that may follow.
  std::string team_message;  // This one line gives nothing of the test away.
  std::string picture;       // It shows the first wrong case in SVG, if there is one to draw.
  // For WrongAnswer, this is the first wrong case, counted from 0.
  std::optional<std::size_t> first_wrong = std::nullopt;
};

// The output's first fault decides between WrongAnswer and Malformed. The input and the answer file
// are always read to the end: if one is broken, or they disagree, that is thrown as an Error.
CheckResult check(Source input, Source output, std::optional<Source> answer,
                  const CheckRules& rules);

}  // namespace joink
