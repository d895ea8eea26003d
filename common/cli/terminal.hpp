// What the other end of an output stream can show.
#pragma once

#include <cstddef>

namespace joink::cli {

enum class Stream { Output = 1, Messages = 2 };

struct Terminal {
  bool interactive = false;  // A line can be redrawn.
  bool colour = false;       // Interactive, and NO_COLOR is not set.
  std::size_t width = 0;     // In columns; 0 where it is not a terminal.
};

Terminal terminal_of(Stream stream);

}  // namespace joink::cli
