#include "judge/process/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

std::vector<char*> c_strings(const std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  return pointers;
}

// Goes by way of numbers above all of them, so that no file is overwritten before it has moved.
void renumber(posix_spawn_file_actions_t& actions, const std::vector<int>& files) {
  const int count = static_cast<int>(files.size());
  const int spare = std::max(count, std::ranges::max(files) + 1);
  for (int i = 0; i < count; ++i) posix_spawn_file_actions_adddup2(&actions, files[i], spare + i);
  for (int i = 0; i < count; ++i) posix_spawn_file_actions_adddup2(&actions, spare + i, i);
  posix_spawn_file_actions_addclosefrom_np(&actions, count);
}

void detach(posix_spawnattr_t& attributes, Session session) {
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  const int group = session == Session::Own ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP;
  posix_spawnattr_setflags(
      &attributes, static_cast<short>(group + POSIX_SPAWN_SETSIGMASK + POSIX_SPAWN_SETSIGDEF));
}

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

Child::Child(const std::vector<std::string>& command, const std::vector<std::string>& environment,
             const std::vector<int>& files, Session session) {
  const std::vector<char*> argv = c_strings(command);
  const std::vector<char*> envp = c_strings(environment);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  renumber(actions, files);
  posix_spawn_file_actions_addchdir_np(&actions, "/");
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  detach(attributes, session);
  const int failure =
      posix_spawn(&pid_, command.front().c_str(), &actions, &attributes, argv.data(), envp.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = failure;
  if (failure != 0) throw_system_error("cannot start " + escape(command.front()));
}

bool Child::wait() noexcept {
  const pid_t pid = std::exchange(pid_, 0);
  int status = -1;
  if (pid != 0) TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  return status == 0;
}

std::vector<std::string> users_environment() {
  std::vector<std::string> environment;
  for (char* const* entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  return environment;
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    // A relative entry could pick a contestant's file from the current folder.
    fs::path candidate = fs::path(folder) / name;
    if (candidate.is_absolute() && is_program(candidate)) return candidate;
  }
  return std::nullopt;
}

std::optional<std::string> output_of(const std::vector<std::string>& command) {
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  if (!nothing) throw_system_error("cannot open /dev/null");
  const Descriptor out = empty_memory_file();
  if (!Child(command, users_environment(), {nothing.get(), out.get(), nothing.get()}).wait()) {
    return {};
  }
  return read_memory_file(out);
}

}  // namespace joink::judge
