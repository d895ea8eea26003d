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

inline constexpr int largest_drawn = 128;  // A larger board is drawn only on request.

struct DrawingStyle {
  bool colour = false;      // Colours are written as a terminal's escape codes.
  bool with_turned = true;  // This adds the board after the turn and before the fall.
};

// Under Either, both turns are drawn.
std::string draw_case(const Case& test, Rotation rotation, DrawingStyle style = {});

// An example is "Red has 3 in a horizontal line from row 3, column 1 to row 3, column 3".
std::string describe_line(const Streak& line);

// Returns "clockwise" or "counter-clockwise".
std::string turn_name(Rotation turn);

}  // namespace joink
