#include "judge/runner/capture.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <stdexcept>
#include <utility>

#include "judge/process/pipe.hpp"
#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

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
  std::array<char, pipe_capacity> buffer;
  for (const auto& [pipe, file] : streams_) {
    const ssize_t count = pipe ? read(pipe.get(), buffer.data(), buffer.size()) : 0;
    if (count <= 0) continue;
    bytes_ += count;
    require_file_size(bytes_);
    for (ssize_t done = 0; done < count;) {
      done += checked(write(file.get(), &buffer.at(done), count - done), "keep the output");
    }
    much = much || std::cmp_greater_equal(count, pipe_capacity / 2);
  }
  return much;
}

std::array<pollfd, 2> Capture::events() const {
  return {{{.fd = streams_[0].pipe.get(), .events = POLLIN},
           {.fd = streams_[1].pipe.get(), .events = POLLIN}}};
}

}  // namespace joink::judge
