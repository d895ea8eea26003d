// Draws a case as an SVG image: the board before and after, with the winning lines struck through.
#pragma once

#include <string>

#include "common/board/board.hpp"

namespace joink {

std::string draw_picture(const Case& test, Rotation rotation, const std::string& caption);

}  // namespace joink
