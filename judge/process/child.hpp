// Starts programs that the judge trusts, on the host. Other people's programs run in a Box.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace joink::judge {

// A child either starts a session, or only a process group in ours. In both cases the signals from
// our terminal do not reach it.
enum class Session { Own, Shared };

// The process runs in the root folder, with every signal at its default.
class Child {
 public:
  // `files` become its descriptors 0, 1, 2 and so on, and it inherits no others.
  Child(const std::vector<std::string>& command, const std::vector<std::string>& environment,
        const std::vector<int>& files, Session session = Session::Own);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { wait(); }

  // Returns true if it exited with status 0, and this is the first call.
  bool wait() noexcept;

 private:
  pid_t pid_ = 0;
};

// Returns the NAME=VALUE pairs that this process was started with.
std::vector<std::string> users_environment();

// Looks on the PATH as a shell would, or at `name` itself if that holds a slash.
std::optional<std::filesystem::path> find_program(const std::string& name);

// Returns what the command prints when run with the user's environment, or nothing if it fails.
std::optional<std::string> output_of(const std::vector<std::string>& command);

}  // namespace joink::judge
