// A warm program is started once, and given many inputs. A server for its language stands in for
// its start, and talks with the judge over what would be the program's standard input and output:
//
//   server: a Reply with no output, once it is ready
//   then, for each run,
//   judge:  a Request, then each further argument with a NUL after it, then the input
//   server: a Reply, then the standard output, then the standard error
//
// Numbers are in the machine's byte order. A server that cannot go on just ends.
#pragma once

#include <cstdint>

namespace joink::judge::warm {

inline constexpr std::uint32_t most_request_bytes = 256 * 1024;

struct Request {
  std::uint32_t argument_bytes = 0;
  std::uint32_t input_bytes = 0;
};

struct Reply {
  // A program that writes past its server would hardly begin with this.
  static constexpr std::uint32_t expected_mark = 0x6D726177;

  std::uint32_t mark = expected_mark;
  std::int32_t status = 0;  // This is the exit status, or the negative of a signal.
  std::uint32_t microseconds = 0;
  std::uint32_t peak_kib = 0;
  std::uint32_t output_bytes = 0;
  std::uint32_t error_bytes = 0;
};

}  // namespace joink::judge::warm
