// Records what a submission and an interactor say, in the form of a package's .interaction files:
// '<' starts a line that the submission was sent, '>' one that it wrote, and "---" parts two
// passes. Of a long dialogue only the start and the end are kept, with "..." between them.
#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "judge/process/pipe.hpp"

namespace joink::judge {

class Transcript {
 public:
  // What passes through the pipe is recorded under `mark`.
  Pipe tapped_pipe(char mark);

  // Every end of the pass's pipes must be closed, or about to be.
  void end_pass();

  std::string text() const;

 private:
  void relay(char mark, const Descriptor& from, const Descriptor& to);
  void record(char mark, std::string_view bytes);

  std::mutex mutex_;
  std::string text_;
  char last_mark_ = 0;
  bool is_cut_ = false;
  std::vector<std::jthread> relays_;
};

}  // namespace joink::judge
