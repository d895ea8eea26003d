// The server of protocol.hpp for C, C++ and Rust. It is preloaded into the very executable that
// fresh runs use, and takes the place of `main`. When the program has exited or aborted, it puts
// all memory back as it was before `main`, and calls that again. Any other crash ends the server.
#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "judge/warm/protocol.hpp"
#include "judge/warm/snapshot.hpp"

namespace joink::judge::warm {
namespace {

using Main = int (*)(int, char**, char**);

// Our descriptors lie above those that a program opens.
constexpr int first_own_descriptor = 200;
constexpr std::size_t most_words = 256;

[[noreturn]] void really_exit(int status) {
  syscall(SYS_exit_group, status);
  __builtin_unreachable();
}

int set_aside(int descriptor) { return fcntl(descriptor, F_DUPFD, first_own_descriptor); }

// It lives on the stack, since all other memory forgets each run.
class Server {
 public:
  Server() {
    for (int& stream : streams_) stream = set_aside(open(".", O_TMPFILE | O_RDWR, 0600));
    close_range(STDERR_FILENO + 1, first_own_descriptor - 1, 0);
  }

  [[noreturn]] void serve(Main main, int count, char** words) {
    std::copy_n(words, count, words_.begin());
    const Snapshot snapshot;
    getcontext(&between_runs_);
    snapshot.restore();
    reply();
    const int all = count + receive(&words_[count]);
    std::exit(main(all, words_.data(), environ));
  }

  // The program's own threads and children cannot be put back.
  [[noreturn]] void end_run(int status) {
    if (__libc_single_threaded == 0 || getpid() != process_) really_exit(status);
    status_ = status;
    setcontext(&between_runs_);
    __builtin_unreachable();
  }

 private:
  void reply() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto now =
        static_cast<std::uint32_t>((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
                                   usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    const auto size_of = [](int file) {
      return static_cast<std::uint32_t>(lseek(file, 0, SEEK_END));
    };
    const Reply reply{.status = status_,
                      .microseconds = now - microseconds_,
                      .peak_kib = static_cast<std::uint32_t>(usage.ru_maxrss),
                      .output_bytes = size_of(streams_[STDOUT_FILENO]),
                      .error_bytes = size_of(streams_[STDERR_FILENO])};
    microseconds_ = now;
    std::memcpy(buffer_.data(), &reply, sizeof reply);
    used_ = sizeof reply;
    take(streams_[STDOUT_FILENO], reply.output_bytes);
    take(streams_[STDERR_FILENO], reply.error_bytes);
    flush();
  }

  // Moves what the program wrote into the reply.
  void take(int file, std::size_t size) {
    if (size == 0) return;
    for (off_t done = 0; static_cast<std::size_t>(done) < size;) {
      if (used_ == buffer_.size()) flush();
      const ssize_t count = pread(file, &buffer_[used_], buffer_.size() - used_, done);
      if (count <= 0) really_exit(1);
      done += count;
      used_ += count;
    }
    if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0) really_exit(1);
  }

  void flush() {
    if (write(judge_, buffer_.data(), used_) != static_cast<ssize_t>(used_)) really_exit(1);
    used_ = 0;
  }

  // Sets up the streams and the arguments of the next run, and returns how many of those there are.
  int receive(char** arguments) {
    Request request;
    for (std::size_t size = 0;
         size < sizeof request + request.argument_bytes + request.input_bytes;) {
      const ssize_t count = read(judge_, &buffer_[size], buffer_.size() - size);
      if (count <= 0) really_exit(0);
      size += count;
      std::memcpy(static_cast<void*>(&request), buffer_.data(), sizeof request);
    }
    char* word = &buffer_[sizeof request];
    const char* const input = word + request.argument_bytes;
    int count = 0;
    for (; word < input; word += std::strlen(word) + 1) {
      if (&arguments[count] == &words_.back()) really_exit(1);
      arguments[count++] = word;
    }
    arguments[count] = nullptr;

    const int file = streams_[STDIN_FILENO];
    if (pwrite(file, input, request.input_bytes, 0) != request.input_bytes ||
        ftruncate(file, request.input_bytes) != 0 || lseek(file, 0, SEEK_SET) != 0) {
      really_exit(1);
    }
    close_range(STDERR_FILENO + 1, first_own_descriptor - 1, 0);
    for (int number = 0; number <= STDERR_FILENO; ++number) dup2(streams_[number], number);
    return count;
  }

  pid_t process_ = getpid();
  int judge_ = set_aside(STDIN_FILENO);
  std::array<int, 3> streams_{};
  ucontext_t between_runs_{};
  int status_ = 0;
  std::uint32_t microseconds_ = 0;  // The process had used this much CPU time at the last reply.
  std::array<char*, most_words> words_{};
  std::array<char, sizeof(Request) + most_request_bytes> buffer_{};
  std::size_t used_ = 0;
};

// The C library calls the functions below with no word of ours.
Main programs_main = nullptr;
Server* server = nullptr;

[[noreturn]] void end_with(int status) {
  if (server == nullptr) really_exit(status);
  server->end_run(status);
}

int serve_instead(int count, char** words, char** /*environment*/) {
  Server own;
  server = &own;
  std::signal(SIGABRT, [](int signal) { end_with(-signal); });
  own.serve(programs_main, count, words);
}

// This comes before the program's constructors, so its handler is the last that `exit` calls.
void prepare(Main main) {
  programs_main = main;
  unsetenv("LD_PRELOAD");
  // All that is allocated must lie in the heap, since other mappings are not put back.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);  // Each run would otherwise clear a huge page.
  on_exit(
      [](int status, void* /*unused*/) {
        std::fflush(nullptr);
        end_with(status & UCHAR_MAX);
      },
      nullptr);
}

}  // namespace
}  // namespace joink::judge::warm

// NOLINTBEGIN(bugprone-reserved-identifier, readability-*): these names are the C library's.
extern "C" {

int __libc_start_main(joink::judge::warm::Main main, int count, char** words, void* construct,
                      void* destruct, void* unload, void* stack_end) {
  using namespace joink::judge::warm;
  prepare(main);
  const auto start =
      reinterpret_cast<decltype(&__libc_start_main)>(dlsym(RTLD_NEXT, "__libc_start_main"));
  return start(serve_instead, count, words, construct, destruct, unload, stack_end);
}

void _exit(int status) { joink::judge::warm::end_with(status & UCHAR_MAX); }
void _Exit(int status) noexcept { _exit(status); }
}
// NOLINTEND(bugprone-reserved-identifier, readability-*)
