// Tells bubblewrap how to isolate programs on this host, and starts a runner in it.
// docs/sandbox.md lists the promises.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "common/text/error.hpp"
#include "judge/process/child.hpp"
#include "judge/process/descriptor.hpp"

namespace joink::judge {

// A program can read these parts of the host, besides the system's own folders.
struct View {
  std::vector<std::filesystem::path> exposed;
  std::filesystem::path tool_folder;        // If there is one, it comes first on the PATH.
  std::vector<std::filesystem::path> lent;  // These files appear under names that tell nothing.
  // Linux may schedule each session as a group, and a switch between groups is slow. So programs
  // that talk to each other stay in the judge's session.
  Session session = Session::Own;
};

// This host cannot make a sandbox. The message gives the remedy.
class NoSandbox : public Error {
 public:
  explicit NoSandbox(const std::string& cause);
};

// Destroying it closes the socket, and then waits until the runner and its programs are gone.
struct Runner {
  Descriptor messages;  // This is its standard error.
  std::unique_ptr<Child> process;
  Descriptor socket;
};

class Sandbox {
 public:
  // `secrets` are folders that stay hidden even if they lie inside an exposed one, such as /usr.
  // Without `isolated`, programs are only limited and measured.
  explicit Sandbox(bool isolated = true, const std::vector<std::filesystem::path>& secrets = {});

  bool isolated() const { return !bubblewrap_.empty(); }
  Runner start_runner(const View& view) const;

 private:
  std::filesystem::path bubblewrap_;
  std::string filter_;
  std::vector<std::filesystem::path> secrets_;
};

}  // namespace joink::judge
