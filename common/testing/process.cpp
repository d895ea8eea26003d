#include "common/testing/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "common/testing/places.hpp"
#include "common/text/error.hpp"

namespace joink::testing {

Child::Child(const std::vector<std::string>& command, const Launch& launch) {
  // env sets the folder and variables, and then becomes the program.
  const char* const path = std::getenv("PATH");
  std::vector<std::string> words = {"env", "-C", launch.folder.empty() ? "." : launch.folder};
  words.push_back("PATH=" + build_path("bin").string() + ":" + (path != nullptr ? path : "/bin"));
  const char* const cache = std::getenv("JOINK_TEST_CACHE");
  words.push_back("XDG_CACHE_HOME=" +
                  (cache != nullptr ? cache : build_path("test-cache").string()));
  words.insert(words.end(), launch.environment.begin(), launch.environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  const std::string captured = files_.write("out", "");
  const std::string& out = launch.output_path.empty() ? captured : launch.output_path;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, files_.write("in", launch.input).c_str(), 0, 0);
  posix_spawn_file_actions_addopen(&actions, 1, out.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  posix_spawn_file_actions_addopen(&actions, 2, files_.write("err", "").c_str(), O_WRONLY, 0);
  errno = posix_spawnp(&pid_, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (pid_ == 0) throw_system_error("cannot start " + command.front());
}

Child::~Child() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

Finished Child::wait() {
  int status = 0;
  if (waitpid(std::exchange(pid_, 0), &status, 0) < 0) throw_system_error("cannot wait");
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = files_.read("out"),
          .err = files_.read("err")};
}

Finished run(const std::vector<std::string>& command, const Launch& launch) {
  return Child(command, launch).wait();
}

}  // namespace joink::testing
