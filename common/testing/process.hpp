// Runs real programs for tests.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "common/testing/scratch.hpp"

namespace joink::testing {

struct Finished {
  int status = 0;  // The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
};

struct Launch {
  std::string input;                     // For standard input.
  std::string folder;                    // To run in, if not the current one.
  std::string output_path;               // For standard output, if it is not to be captured.
  std::vector<std::string> environment;  // NAME=VALUE, added to ours.
};

// A running program. The build's bin/ comes first on its PATH, and its compilation cache is one
// that all tests share: $JOINK_TEST_CACHE, or test-cache/ in the build. Destroying it kills it.
class Child {
 public:
  explicit Child(const std::vector<std::string>& command, const Launch& launch = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  std::string messages_so_far() const { return files_.read("err"); }
  Finished wait();

 private:
  Scratch files_;
  pid_t pid_ = 0;
};

Finished run(const std::vector<std::string>& command, const Launch& launch = {});

}  // namespace joink::testing
