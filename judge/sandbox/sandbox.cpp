#include "judge/sandbox/sandbox.hpp"

#include <sys/socket.h>

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "judge/process/memory_file.hpp"
#include "judge/process/pipe.hpp"
#include "judge/runner/protocol.hpp"
#include "judge/sandbox/filter.hpp"
#include "judge/sandbox/layout.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

bool setting_is(const char* path, std::string_view value) {
  return access(path, R_OK) == 0 && trim(read_file(path)) == value;
}

// Some releases of Ubuntu have a profile for bwrap that denies the runner its capabilities.
std::string apparmor_remedy() {
  const std::string strict = "/etc/apparmor.d/bwrap-userns-restrict";
  return fmt::format(
      "AppArmor restricts user namespaces here. These commands allow them to bwrap, for all "
      "users:\n"
      "{}  sudo install -m 644 {} /etc/apparmor.d/bwrap\n"
      "  sudo apparmor_parser --replace /etc/apparmor.d/bwrap",
      access(strict.c_str(), F_OK) == 0 ? "  sudo ln -sf " + strict + " /etc/apparmor.d/disable/\n"
                                        : "",
      shell_word((share_folder() / "bwrap.apparmor").string()));
}

std::string remedy() {
  if (!find_program("bwrap")) return "Install bubblewrap: sudo apt install bubblewrap";
  if (setting_is("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1")) {
    return apparmor_remedy();
  }
  if (setting_is("/proc/sys/kernel/unprivileged_userns_clone", "0")) {
    return "User namespaces are off here: sudo sysctl kernel.unprivileged_userns_clone=1";
  }
  if (setting_is("/proc/sys/user/max_user_namespaces", "0")) {
    return "User namespaces are off here: sudo sysctl user.max_user_namespaces=10000";
  }
  return "The sandbox needs Linux 5.14 with user namespaces. In Docker, start the container with "
         "--security-opt seccomp=unconfined --security-opt apparmor=unconfined "
         "--security-opt systempaths=unconfined";
}

// Returns a map in which each of our user or group ids stands for itself. It is empty if the
// guest's id is not among them, as in a container with a single user.
std::string identity_map(const std::string& name) {
  std::string map;
  bool has_guest = false;
  for (const std::string& line : split_lines(read_file("/proc/self/" + name))) {
    const std::vector<std::string> words = split_words(line);
    const std::int64_t first = std::stoll(words.at(0));
    const std::int64_t count = std::stoll(words.at(2));
    map += fmt::format("{0} {0} {1}\n", first, count);
    has_guest = has_guest || (first <= guest_id && guest_id < first + count);
  }
  return has_guest ? map : "";
}

// An ordinary user can only be itself, under another name. Root can really become the guest.
bool can_change_user() {
  return geteuid() == 0 && !identity_map("uid_map").empty() && !identity_map("gid_map").empty();
}

// Bubblewrap names its child on the socket, in JSON, and waits for a byte before it goes on.
void map_users(const Descriptor& socket) {
  std::string info;
  for (char c = 0; c != '}' && read(socket.get(), &c, 1) == 1;) info += c;
  const std::string_view label = "\"child-pid\":";
  const std::size_t at = info.find(label);
  if (at == std::string::npos) return;  // It has failed, and its message says why.
  for (const char* name : {"uid_map", "gid_map"}) {
    write_file(fmt::format("/proc/{}/{}", std::stoi(info.substr(at + label.size())), name),
               identity_map(name));
  }
  send(socket.get(), "!", 1, MSG_NOSIGNAL);
}

// Descriptor 4 is the filter; 5 and 6 are for map_users. A runner that changes the program's user
// needs capabilities to do that, to kill the program, and to read its files in /proc. There is no
// --die-with-parent, which follows the parent's thread: the runner watches its socket instead.
std::vector<std::string> isolation_arguments(bool change_user) {
  return split_words(fmt::format(
      "--unshare-user --unshare-pid --unshare-net --unshare-ipc --unshare-uts "
      "--unshare-cgroup-try --hostname sandbox --as-pid-1 --chdir / --seccomp 4 --cap-drop ALL "
      "--cap-add CAP_SYS_ADMIN {}",
      change_user
          ? "--cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_KILL "
            "--cap-add CAP_SYS_PTRACE --cap-add CAP_DAC_READ_SEARCH --info-fd 5 --userns-block-fd 6"
          : fmt::format("--uid {0} --gid {0}", guest_id)));
}

std::vector<std::string> environment_for(const View& view) {
  const std::string first = view.tool_folder.empty() ? "" : view.tool_folder.string() + ":";
  // LeakSanitizer needs ptrace, and would fail every program that was built with it.
  return {"PATH=" + first + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
          "ASAN_OPTIONS=detect_leaks=0"};
}

}  // namespace

NoSandbox::NoSandbox(const std::string& cause)
    : Error(fmt::format("cannot make a sandbox: {}\n{}\nFor programs that you trust, --no-sandbox "
                        "keeps the limits without the isolation.",
                        cause, remedy())) {}

Sandbox::Sandbox(bool isolated, const std::vector<fs::path>& secrets) {
  if (!find_program(runner_program())) {
    throw Error(escape(runner_program().string()) + " is missing; install joink again");
  }
  filter_ = system_call_filter(isolated);
  if (!isolated) return;
  bubblewrap_ = find_program("bwrap").value_or("");
  if (bubblewrap_.empty()) throw NoSandbox("bwrap is not on the PATH");
  for (const fs::path& secret : secrets) {
    std::error_code missing;
    const fs::path real = fs::canonical(secret, missing);
    if (fs::is_directory(real, missing)) secrets_.push_back(real);
  }
}

Runner Sandbox::start_runner(const View& view) const {
  Runner runner{.messages = empty_memory_file()};
  auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
  runner.socket = std::move(ours);
  const int messages = runner.messages.get();
  const Descriptor filter =
      sealed_memory_file([&](const Descriptor& file) { write_all(file, filter_); });
  std::vector<int> files = {messages, messages, messages, theirs.get(), filter.get()};
  if (!isolated()) {
    const std::vector<std::string> command = {runner_program(), temporary_root()};
    runner.process = std::make_unique<Child>(command, environment_for(view), files, view.session);
    return runner;
  }

  const bool change_user = can_change_user();
  std::vector<std::string> command = isolation_arguments(change_user);
  const std::vector<std::string> layout = layout_arguments(view.exposed, secrets_);
  command.insert(command.begin(), bubblewrap_);
  command.insert(command.end(), layout.begin(), layout.end());
  for (std::size_t i = 0; i < view.lent.size(); ++i) {
    command.insert(command.end(), {"--ro-bind", view.lent[i], lent_file_inside(i)});
  }
  command.emplace_back(runner_inside);

  auto [mapper, mapped] = socket_pair(SOCK_STREAM);
  if (change_user) files.insert(files.end(), 2, mapped.get());
  runner.process = std::make_unique<Child>(command, environment_for(view), files, view.session);
  mapped = Descriptor();
  theirs = Descriptor();
  if (change_user) map_users(mapper);
  return runner;
}

}  // namespace joink::judge
