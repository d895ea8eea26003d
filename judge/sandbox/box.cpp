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
namespace fs = std::filesystem;
namespace {

// A program's larger files are linked into its scratch folder, since each run would pay for a copy.
constexpr std::size_t max_copied_bytes = 32 * 1024;

}  // namespace

CannotStart::CannotStart(const std::string& program, int error)
    : Error("cannot start " + escape(program) + ": " +
            (error == ENOENT ? "it, or the interpreter that it names, is not in the sandbox"
                             : std::generic_category().message(error))),
      code(error) {}

bool CannotStart::is_malformed() const { return code == ENOEXEC || code == ELIBBAD || code == EIO; }

Box::Box(const Sandbox& sandbox, const View& view, const FileSet& program,
         const std::vector<std::string>& own_files)
    : runner_(sandbox.start_runner(view)) {
  const Message greeting = expect();
  root_ = greeting.bytes;
  write_file_set(greeting.files.at(0).path(), program);
  for (const std::string& name : own_files) {
    if (program.at(name).bytes.size() > max_copied_bytes) {
      linked_files_.push_back(name);
    } else {
      copied_files_[name] = program.at(name);
    }
  }
}

void Box::start(std::vector<std::string> command, const Job& job,
                const std::optional<Connection>& connection) {
  command.insert(command.end(), job.arguments.begin(), job.arguments.end());
  std::string request = to_bytes(job.limits);
  for (const std::string& word : command) request.append(word).push_back('\0');
  started_ = {command.front(), job.limits, job.verdict_statuses, empty_memory_file(),
              empty_memory_file()};
  Descriptor input;
  std::vector<int> streams;
  if (connection) {
    streams = {connection->in, connection->out, started_.err.get(), connection->monitor};
  } else {
    input = sealed_memory_file([&](const Descriptor& file) { job.input.write_to(file); });
    streams = {input.get(), started_.out.get(), started_.err.get()};
  }

  Descriptor scratch = std::move(expect().files.at(0));
  fill_scratch(scratch, job);
  send_message(runner_.socket.get(), request, streams);
  scratch_ = std::move(scratch);  // The last run's files are freed while this one starts.
}

// The job's files take the place of the program's own, and the links come last so that nothing is
// written through one.
void Box::fill_scratch(const Descriptor& scratch, const Job& job) const {
  const fs::path folder = scratch.path();
  const auto is_output = [&](const std::string& name) {
    return std::ranges::count(job.output_files, name) > 0;
  };
  for (const auto& [name, file] : copied_files_) {
    if (!is_output(name)) write_one_file(folder, name, Data(file.bytes), file.executable);
  }
  for (const std::string& name : job.folders) make_folders(folder, name);
  write_file_set(folder, job.files);
  for (const auto& [name, data] : job.data_files) write_one_file(folder, name, data);
  for (const std::string& name : linked_files_) {
    if (is_output(name)) continue;
    make_folders(folder, fs::path(name).parent_path());
    const std::string target = program_folder() + "/" + name;
    if (symlinkat(target.c_str(), scratch.get(), name.c_str()) != 0 && errno != EEXIST) {
      throw_system_error("cannot link " + quote(name) + " into a temporary folder");
    }
  }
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

// The run's processes are gone, so nothing can change between these looks and the read.
std::optional<Data> Box::left_file(const std::string& name) const {
  struct stat status = {};
  if (fstatat(scratch_.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0 ||
      !S_ISREG(status.st_mode) || (status.st_mode & S_IRUSR) == 0 ||
      !is_real_folder(fs::path(name).parent_path())) {
    return std::nullopt;
  }
  return Data::of_file(scratch_.path() + "/" + name);
}

FileSet Box::left_files(const std::string& folder) const {
  if (!is_real_folder(folder)) return {};
  return read_sandboxed_files(fs::path(scratch_.path()) / folder,
                              fs::path(scratch_folder()) / folder);
}

bool Box::is_real_folder(const fs::path& relative) const {
  fs::path folder = scratch_.path();
  return std::ranges::all_of(relative, [&](const fs::path& part) {
    std::error_code absent;
    return part.empty() || is_directory(symlink_status(folder /= part, absent));
  });
}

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
