#include "judge/runner/serve.hpp"

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdlib>
#include <exception>
#include <filesystem>

#include "judge/process/channel.hpp"
#include "judge/runner/environment.hpp"
#include "judge/runner/supervise.hpp"
#include "judge/runner/system.hpp"
#include "judge/runner/written_files.hpp"

namespace joink::judge {
namespace {

constexpr unsigned long plain_files = MS_NOSUID | MS_NODEV;

Descriptor open_folder(const std::string& path) {
  return Descriptor(
      checked(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open a folder"));
}

bool greet(const std::string& root, const Descriptor& program) {
  checked(fcntl(runner_socket, F_SETFD, FD_CLOEXEC), "find the judge");
  prepare_environment(root + "scratch");
  return send_message(runner_socket, root, {program.get()});
}

// The program's files may take what the limits allow, on top of those that the judge put there.
Termination supervise_in_bounds(Invocation& invocation) {
  const RunLimits& limits = invocation.limits;
  const std::string size = "size=" + std::to_string(bytes_in_scratch() + limits.scratch_bytes());
  checked(mount(nullptr, ".", nullptr, MS_REMOUNT | plain_files, size.c_str()),
          "bound the scratch folder");
  if (!limits.files_are_output) return supervise(invocation);
  const WrittenFiles written;
  Termination termination = supervise(invocation);
  if (termination.stopped == StopReason::None &&
      termination.output_bytes + written.bytes() > limits.output_bytes()) {
    termination.stopped = StopReason::Output;
  }
  return termination;
}

// The command's words stay in the message.
Invocation read_invocation(Message& message, bool isolated) {
  std::string& bytes = message.bytes;
  Invocation invocation{.limits = from_bytes<RunLimits>(bytes),
                        .streams = std::move(message.files),
                        .isolated = isolated};
  if (invocation.streams.size() > STDERR_FILENO + 1) {
    invocation.monitor = std::move(invocation.streams.back());
    invocation.streams.pop_back();
  }
  for (std::size_t at = sizeof(RunLimits); at < bytes.size(); at = bytes.find('\0', at) + 1) {
    invocation.command.push_back(&bytes[at]);
  }
  invocation.command.push_back(nullptr);
  return invocation;
}

// Returns false if the judge has gone.
bool serve_one(const std::string& scratch, bool isolated) {
  checked(chdir(scratch.c_str()), "enter the scratch folder");
  if (!send_message(runner_socket, "ready", {open_folder(".").get()})) return false;
  std::optional<Message> message = receive_message(runner_socket);
  if (!message) return false;
  Invocation invocation = read_invocation(*message, isolated);
  return send_message(runner_socket,
                      to_bytes(isolated ? supervise_in_bounds(invocation) : supervise(invocation)));
}

// This is the keeper's whole life. Its mounts, and the files in them, go with it.
bool keep() {
  checked(mount("proc", "/proc", "proc", MS_RDONLY | MS_NOEXEC | plain_files, nullptr),
          "mount /proc");
  checked(mount("tmpfs", "/scratch", "tmpfs", plain_files, "mode=0777,nr_inodes=4096"),
          "mount /scratch");
  return serve_one("/scratch", true);
}

bool serve_in_new_namespaces() {
  bool more = false;
  std::exception_ptr failure;
  const auto keeper = [&]() noexcept {
    try {
      more = keep();
    } catch (...) {
      failure = std::current_exception();
    }
    return 0;
  };
  checked(vfork_child<256 * 1024>(keeper, CLONE_NEWPID | CLONE_NEWNS), "make namespaces");
  // The last keeper may still be unmounting. The next run need not wait for that.
  while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  if (failure) std::rethrow_exception(failure);
  return more;
}

// This works even where a program has taken away its own right to enter a folder.
void remove_tree(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::is_directory(fs::symlink_status(path, ignored))) {
    chmod(path.c_str(), 0700);
    for (const auto& entry : fs::directory_iterator(path, ignored)) remove_tree(entry.path());
  }
  fs::remove(path, ignored);
}

}  // namespace

void serve_isolated() {
  checked(prctl(PR_SET_DUMPABLE, 0), "hide the runner's memory");
  checked(close_range(runner_socket + 1, ~0U, 0), "close what bubblewrap left open");
  write_name_files();
  // The judge writes the program through the old mount, which nobody else can reach afterwards.
  const Descriptor program = open_folder("/program");
  checked(unshare(CLONE_NEWNS), "make a mount namespace");
  checked(mount(nullptr, "/", nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | plain_files, nullptr),
          "make the root read-only");
  if (!greet("/", program)) return;
  while (serve_in_new_namespaces()) continue;
}

void serve_exposed(const std::string& temporary_folder) {
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  load_filter();
  std::string root = temporary_folder + "/.joink-XXXXXX";
  checked(mkdtemp(root.data()) == nullptr ? -1 : 0, "make a temporary folder");
  const std::string program = root + "/program";
  const std::string scratch = root + "/scratch";
  const std::string previous = root + "/previous";  // The judge may still be reading it.
  checked(mkdir(program.c_str(), 0700), "make the program's folder");
  for (bool more = greet(root + "/", open_folder(program)); more;) {
    checked(mkdir(scratch.c_str(), 0700), "make a scratch folder");
    more = serve_one(scratch, false);
    remove_tree(previous);
    rename(scratch.c_str(), previous.c_str());
  }
  remove_tree(root);
}

}  // namespace joink::judge
