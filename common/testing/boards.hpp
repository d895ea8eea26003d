// Lets a failed test print boards and outcomes as users see them.
#pragma once

#include <ostream>

#include "common/board/board.hpp"

namespace joink {

inline std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << '\n' << board.text();
}

inline std::ostream& operator<<(std::ostream& out, Outcome outcome) {
  return out << outcome_names[outcome];
}

}  // namespace joink
