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

std::array<Pipes, 2> joined_pipes() {
  std::array<Pipes, 2> sides;
  for (std::size_t reader = 0; reader < sides.size(); ++reader) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
    sides.at(reader).in = Descriptor(ends[0]);
    sides.at(1 - reader).out = Descriptor(ends[1]);
  }
  return sides;
}

CannotStart::CannotStart(const std::string& program, int error)
    : Error("cannot start " + escape(program) + ": " +
            (error == ENOENT ? "it, or the interpreter that it names, is not in the sandbox"
                             : std::generic_category().message(error))),
      code(error) {}

bool CannotStart::is_malformed() const { return code == ENOEXEC || code == ELIBBAD || code == EIO; }

Box::Box(const Sandbox& sandbox, const View& view, const FileSet& program)
    : runner_(sandbox.start_runner(view)) {
  const Message greeting = expect();
  root_ = greeting.bytes;
  write_file_set(greeting.files.at(0).path(), program);
}

void Box::start(std::vector<std::string> command, const Job& job, Pipes pipes) {
  command.insert(command.end(), job.arguments.begin(), job.arguments.end());
  std::string request = to_bytes(job.limits);
  for (const std::string& word : command) request.append(word).push_back('\0');
  if (!pipes.in) {
    pipes.in = sealed_memory_file([&](const Descriptor& file) { job.input.write_to(file); });
  }
  started_ = {command.front(), job.limits, job.verdict_statuses, empty_memory_file(),
              empty_memory_file()};

  Descriptor scratch = std::move(expect().files.at(0));
  for (const std::string& name : job.folders) make_folders(scratch.path(), name);
  write_file_set(scratch.path(), job.files);
  for (const auto& [name, data] : job.data_files) write_one_file(scratch.path(), name, data);
  send_message(runner_.socket.get(), request,
               {pipes.in.get(), (pipes.out ? pipes.out : started_.out).get(), started_.err.get()});
  scratch_ = std::move(scratch);  // The last run's files are freed while this one starts.
}

RunResult Box::wait() {
  const auto termination = from_bytes<Termination>(expect().bytes);
  if (termination.start_error != 0) throw CannotStart(started_.program, termination.start_error);
  RunResult run{.termination = termination,
                .limits = started_.limits,
                .out = Data::of_file(std::move(started_.out)),
                .err = Data::of_file(std::move(started_.err))};
  if (std::ranges::count(started_.verdict_statuses, termination.exit_status) == 0) {
    host_watch_.check(run);
  }
  return run;
}

RunResult Box::run(std::vector<std::string> command, const Job& job) {
  start(std::move(command), job);
  return wait();
}

std::optional<Data> Box::left_file(const std::string& name) const {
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
  return Data::of_file(scratch_.path() + "/" + name);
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
    if (!Box(sandbox, {}, {}).run({"/bin/true"}, {}).exited_with(0)) {
      throw Error("/bin/true fails in it");
    }
  } catch (const Error& error) {
    throw NoSandbox(error.what());
  }
}

}  // namespace joink::judge
