#include "judge/process/pipe.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

namespace joink::judge {

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "make a pipe");
  }
  // A program that runs as another user must be able to open its end again, as /dev/stdout.
  fchmod(ends[0], 0666);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::array<Descriptor, 2> socket_pair(int kind) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, kind | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "make a socket");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace joink::judge
