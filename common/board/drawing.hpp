// Shows in text why a case has its answer:
//
//     input   turned   fallen   winning
//     .R.     ...      ...      ...
//     .BR     BBR      BB.      ...
//     .BR     RR.      RRR      RRR
//     Red has 3 in a horizontal line from row 3, column 1 to row 3, column 3.
#pragma once

#include <string>

#include "common/board/rules.hpp"

namespace joink {

inline constexpr int largest_drawn = 128;  // Unless the user asks for the drawing.

struct DrawingStyle {
  bool colour = false;      // With a terminal's escape codes.
  bool with_turned = true;  // The board after the turn and before the fall.
};

// Under Either, both turns are drawn.
std::string draw_case(const Case& test, Rotation rotation, DrawingStyle style = {});

// "Red has 3 in a horizontal line from row 3, column 1 to row 3, column 3"
std::string describe_line(const Streak& line);

// "clockwise" or "counter-clockwise"
std::string turn_name(Rotation turn);

}  // namespace joink
