#include "judge/sandbox/box.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {

CannotStart::CannotStart(const std::string& program, int code)
    : Error("cannot start " + escape(program) + ": " +
            (code == ENOENT ? "it, or the interpreter that it names, is not in the sandbox"
                            : std::generic_category().message(code))),
      malformed(code == ENOEXEC || code == ELIBBAD || code == EIO) {}

Box::Box(const Sandbox& sandbox, const View& view, const FileSet& program)
    : runner_(sandbox.start_runner(view)) {
  const Message greeting = expect();
  root_ = greeting.bytes;
  write_file_set(greeting.files.at(0).path(), program);
}

Finished Box::run(const Job& job) {
  std::string request = to_bytes(job.limits);
  for (const std::string& word : job.command) request.append(word).push_back('\0');
  const Descriptor in = sealed_memory_file(job.input);
  const Descriptor out = empty_memory_file();
  const Descriptor err = empty_memory_file();

  Descriptor scratch = std::move(expect().files.at(0));
  if (!job.files.empty()) write_file_set(scratch.path(), job.files);
  send_message(runner_.socket.get(), request, {in.get(), out.get(), err.get()});
  scratch_ = std::move(scratch);
  scratch = Descriptor();  // Frees the last run's files while this one starts.

  const auto ending = from_bytes<Ending>(expect().bytes);
  if (ending.start_error != 0) throw CannotStart(job.command.front(), ending.start_error);
  Finished finished{.ending = ending, .out = read_memory_file(out), .err = read_memory_file(err)};
  if (std::ranges::count(job.answers, ending.exit_status) == 0) {
    host_watch_.check(ending, finished.err, job.limits);
  }
  return finished;
}

std::optional<std::string> Box::left_file(const std::string& name) const {
  // The run's processes are gone, so nothing can change between these looks and the read.
  std::filesystem::path folder = scratch_.path();
  for (const auto& part : std::filesystem::path(name).parent_path()) {
    folder /= part;
    std::error_code absent;
    if (!is_directory(symlink_status(folder, absent))) return std::nullopt;
  }
  struct stat status = {};
  if (fstatat(scratch_.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0 ||
      !S_ISREG(status.st_mode) || (status.st_mode & S_IRUSR) == 0) {
    return std::nullopt;
  }
  return read_file(scratch_.path() + "/" + name);
}

FileSet Box::left_files() const { return read_file_set(scratch_.path(), Links::Ignore); }

Message Box::expect() {
  std::array<pollfd, 2> events{{{.fd = runner_.socket.get(), .events = POLLIN},
                                {.fd = cli::interrupt_descriptor(), .events = POLLIN}}};
  if (runner_.socket) {
    TEMP_FAILURE_RETRY(poll(events.data(), events.size(), -1));
    cli::throw_if_interrupted();
    if (auto message = receive_message(runner_.socket.get())) return std::move(*message);
  }
  runner_.socket = Descriptor();
  runner_.process->wait();
  const std::string last_words(trim(read_memory_file(runner_.messages)));
  throw HostFault(last_words.empty() ? "the runner was killed" : escape(last_words));
}

void probe(const Sandbox& sandbox) {
  if (!sandbox.isolated()) return;
  try {
    const Ending ending = Box(sandbox, {}, {}).run({.command = {"/bin/true"}}).ending;
    if (ending.exit_status != 0 || ending.signal != 0) throw Error("/bin/true fails in it");
  } catch (const Error& error) {
    throw NoSandbox(error.what());
  }
}

}  // namespace joink::judge
