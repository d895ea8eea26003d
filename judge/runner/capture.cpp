#include "judge/runner/capture.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <stdexcept>
#include <utility>

#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

constexpr int wide_capacity = 1024 * 1024;

// To write past the host's limit would kill the runner, and nobody would learn why.
void require_file_size(std::int64_t bytes) {
  rlimit limit{};
  checked(getrlimit(RLIMIT_FSIZE, &limit), "read a limit");
  if (std::cmp_less(limit.rlim_cur, bytes)) {
    throw std::runtime_error("keep the output, since this host's 'ulimit -f' is too low for it");
  }
}

}  // namespace

Capture::Capture(Invocation& invocation) {
  for (int number = invocation.monitor ? STDERR_FILENO : STDOUT_FILENO; number <= STDERR_FILENO;
       ++number) {
    Pipe pipe = make_pipe();
    checked(fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
    streams_.at(number - 1) = {std::move(pipe.reader),
                               std::exchange(invocation.streams[number], std::move(pipe.writer))};
  }
}

bool Capture::drain() {
  bool much = false;
  for (Stream& stream : streams_) {
    if (!stream.pipe || drain(stream) < stream.capacity / 2) continue;
    much = true;
    // The host may refuse a larger pipe, and the program then merely waits more often.
    // The filter allows it only on a descriptor that is beyond the program's reach.
    if (stream.capacity == wide_capacity) continue;
    const Descriptor beyond(fcntl(stream.pipe.get(), F_DUPFD_CLOEXEC, RunLimits::open_files));
    if (fcntl(beyond.get(), F_SETPIPE_SZ, wide_capacity) > 0) stream.capacity = wide_capacity;
  }
  return much;
}

std::size_t Capture::drain(const Stream& stream) {
  std::array<char, pipe_capacity> buffer;
  std::size_t moved = 0;
  while (moved < stream.capacity) {
    const ssize_t count = read(stream.pipe.get(), buffer.data(), buffer.size());
    if (count <= 0) break;
    moved += count;
    bytes_ += count;
    require_file_size(bytes_);
    for (ssize_t done = 0; done < count;) {
      done += checked(write(stream.file.get(), &buffer.at(done), count - done), "keep the output");
    }
    if (std::cmp_less(count, buffer.size())) break;
  }
  return moved;
}

std::array<pollfd, 2> Capture::events() const {
  return {{{.fd = streams_[0].pipe.get(), .events = POLLIN},
           {.fd = streams_[1].pipe.get(), .events = POLLIN}}};
}

}  // namespace joink::judge
