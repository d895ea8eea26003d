// Carries a program's output through pipes into the judge's files. If the program had the files
// themselves, it would empty one each time that it opened /dev/stdout or /dev/stderr for writing.
#pragma once

#include <poll.h>

#include <array>
#include <cstdint>

#include "judge/process/pipe.hpp"
#include "judge/runner/launch.hpp"

namespace joink::judge {

class Capture {
 public:
  // Puts pipes in the place of the invocation's standard error and, unless that leads to another
  // program, its standard output.
  explicit Capture(Invocation& invocation);

  // Moves what is in the pipes now, and returns whether there was so much that the program may be
  // waiting for room.
  bool drain();

  // These become ready when there is more to drain.
  std::array<pollfd, 2> events() const;

  std::int64_t bytes() const { return bytes_; }

 private:
  struct Stream {
    Descriptor pipe;
    Descriptor file;
    std::size_t capacity = pipe_capacity;
  };

  std::size_t drain(const Stream& stream);

  std::array<Stream, 2> streams_;
  std::int64_t bytes_ = 0;
};

}  // namespace joink::judge
