#include "judge/sandbox/box.hpp"

#include <fcntl.h>
#include <linux/openat2.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <map>
#include <system_error>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/process/memory_file.hpp"
#include "judge/sandbox/layout.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// A program's larger files are linked into its scratch folder, since each run would pay for a copy.
constexpr std::size_t max_copied_bytes = 32 * 1024;

std::optional<fs::path> file_to_lend(const Data& data) {
  return data.size() > Data::large_size ? data.shareable_file() : std::nullopt;
}

Descriptor file_for_output(const RunLimits& limits) {
  const bool may_be_large = std::cmp_greater(limits.output_bytes(), Data::large_size);
  return may_be_large ? empty_large_file() : empty_memory_file();
}

Descriptor open_to_read(int folder, const std::string& name) {
  Descriptor file(openat(folder, name.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_system_error("cannot open a program's input");
  return file;
}

// Says whether one of the files has this name, lies below it, or has the name of a folder above it.
bool displaces(const auto& files, const std::string& name) {
  const auto below = files.lower_bound(name + "/");
  if (below != files.end() && below->first.starts_with(name + "/")) return true;
  for (fs::path path = name; path.has_relative_path(); path = path.parent_path()) {
    if (files.contains(path)) return true;
  }
  return false;
}

// Says whether the program's file of this name can be in the job's scratch folder.
bool stays(const Job& job, const std::string& name) {
  return std::ranges::count(job.output_files, name) == 0 && !displaces(job.files, name) &&
         !displaces(job.data_files, name);
}

}  // namespace

std::vector<fs::path> files_to_lend(const Job& job) {
  std::vector<fs::path> files;
  const auto consider = [&](const Data& data) {
    if (auto file = file_to_lend(data)) files.push_back(std::move(*file));
  };
  consider(job.input);
  for (const auto& [name, data] : job.data_files) consider(data);
  return files;
}

CannotStart::CannotStart(const std::string& program, int error)
    : Error("cannot start " + escape(program) + ": " +
            (error == ENOENT ? "it, or the interpreter that it names, is not in the sandbox"
                             : std::generic_category().message(error))),
      code(error) {}

bool CannotStart::is_malformed() const { return code == ENOEXEC || code == ELIBBAD || code == EIO; }

Box::Box(const Sandbox& sandbox, const View& view, const FileSet& program,
         const std::vector<std::string>& own_files)
    : runner_(sandbox.start_runner(view)), lent_(view.lent) {
  const Message greeting = expect();
  root_ = greeting.bytes;
  write_file_set(greeting.files.at(0).path(), program);
  for (const auto& [name, file] : program) {
    if (std::ranges::count(own_files, name) == 0) {
      other_files_.push_back(name);
    } else if (file.bytes.size() > max_copied_bytes) {
      linked_files_.push_back(name);
    } else {
      copied_files_[name] = file;
    }
  }
}

// A file of the job's never takes the place of one that the command names.
std::vector<std::string> Box::moved_to_scratch(std::vector<std::string> command,
                                               const Job& job) const {
  const std::string folder = program_folder() + "/";
  for (std::string& word : command) {
    if (word.starts_with(folder) && stays(job, word.substr(folder.size()))) {
      word.replace(0, program_folder().size(), scratch_folder());
    }
  }
  return command;
}

void Box::start(std::vector<std::string> command, const Job& job,
                const std::optional<Connection>& connection) {
  if (job.starts_among_files) command = moved_to_scratch(std::move(command), job);
  command.insert(command.end(), job.arguments.begin(), job.arguments.end());
  std::string request = to_bytes(job.limits);
  for (const std::string& word : command) request.append(word).push_back('\0');
  started_ = {command.front(), job.limits, job.verdict_statuses, file_for_output(job.limits),
              empty_memory_file()};

  Descriptor scratch = std::move(expect().files.at(0));
  fill_scratch(scratch, job);
  const int err = started_.err.get();
  if (connection) {
    send_message(runner_.socket.get(), request,
                 {connection->in, connection->out, err, connection->monitor});
  } else {
    send_message(runner_.socket.get(), request,
                 {open_input(scratch, job.input).get(), started_.out.get(), err});
  }
  scratch_ = std::move(scratch);  // The last run's files are freed while this one starts.
}

std::optional<std::string> Box::lent_as(const Data& data) const {
  const auto place = std::ranges::find(lent_, file_to_lend(data));
  if (place == lent_.end()) return std::nullopt;
  return lent_file_inside(place - lent_.begin());
}

// A program can open its input again for writing, so it gets either a copy, or the file itself by
// way of the sandbox's read-only mount.
Descriptor Box::open_input(const Descriptor& scratch, const Data& input) const {
  if (const auto place = lent_as(input)) return open_to_read(scratch.get(), ".." + *place);
  if (input.size() <= Data::large_size) {
    return sealed_memory_file([&](const Descriptor& file) { input.write_to(file); });
  }
  const Descriptor copy = empty_large_file();
  input.write_to(copy);
  fchmod(copy.get(), 0444);
  return open_to_read(AT_FDCWD, copy.path());
}

// The job's files take the place of the program's own, and the links come last so that nothing is
// written through one.
void Box::fill_scratch(const Descriptor& scratch, const Job& job) const {
  const fs::path folder = scratch.path();
  for (const auto& [name, file] : copied_files_) {
    if (stays(job, name)) write_one_file(folder, name, Data(file.bytes), file.executable);
  }
  for (const std::string& name : job.folders) make_folders(folder, name);
  write_file_set(folder, job.files);
  std::map<std::string, std::string> links;
  const auto link = [&](const std::string& name) {
    if (stays(job, name)) links[name] = program_folder() + "/" + name;
  };
  std::ranges::for_each(linked_files_, link);
  if (job.starts_among_files) std::ranges::for_each(other_files_, link);
  for (const auto& [name, data] : job.data_files) {
    if (const auto place = lent_as(data)) {
      links[name] = *place;
    } else {
      write_one_file(folder, name, data);
    }
  }
  for (const auto& [name, target] : links) make_folders(folder, fs::path(name).parent_path());
  for (const auto& [name, target] : links) {
    fs::remove(folder / name);
    fs::create_symlink(target, folder / name);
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

bool Box::ends_by(Clock::time_point time) const {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now()).count();
  return stirs_within(static_cast<int>(std::clamp<std::int64_t>(left, 0, INT_MAX)));
}

bool Box::stirs_within(int milliseconds) const {
  std::array<pollfd, 2> events{{{.fd = runner_.socket.get(), .events = POLLIN},
                                {.fd = cli::interrupt_descriptor(), .events = POLLIN}}};
  return TEMP_FAILURE_RETRY(poll(events.data(), events.size(), milliseconds)) != 0;
}

Descriptor Box::open_given_file(const std::string& name) const {
  const open_how how{.flags = O_WRONLY | O_NONBLOCK | O_CLOEXEC,
                     .resolve = RESOLVE_BENEATH | RESOLVE_NO_SYMLINKS};
  return Descriptor(
      static_cast<int>(syscall(SYS_openat2, scratch_.get(), name.c_str(), &how, sizeof how)));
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

bool Box::left_link(const std::string& name) const {
  struct stat status = {};
  return fstatat(scratch_.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 &&
         S_ISLNK(status.st_mode);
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
  if (runner_.socket) {
    stirs_within(-1);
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
