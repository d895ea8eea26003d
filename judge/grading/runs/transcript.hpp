// Records what a submission and an interactor say, in the form of a package's .interaction files:
// '<' starts a line that the submission was sent, '>' one that it wrote, and "---" parts two
// passes. Of a long dialogue only the start and the end are kept, with "..." between them.
// Listening in is slow, so after many turns it breaks the dialogue off, and keeps only the start.
#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "judge/grading/runs/test_result.hpp"
#include "judge/process/pipe.hpp"

namespace joink::judge {

class Transcript {
 public:
  explicit Transcript(std::size_t most_bytes = TestResult::max_excerpt)
      : kept_at_each_end_(most_bytes / 2) {}

  void record(char mark, std::string_view bytes);

  // What passes through the pipe is recorded under `mark`.
  Pipe tapped_pipe(char mark);

  // Every end of the pass's pipes must be closed, or about to be.
  void end_pass();

  bool has_broken_off() const { return turns_ > most_turns; }
  std::string text() const;

 private:
  static constexpr int most_turns = 20'000;

  void relay(char mark, const Descriptor& from, const Descriptor& to);

  std::size_t kept_at_each_end_;
  std::mutex mutex_;
  std::string text_;
  char last_mark_ = 0;
  std::atomic<int> turns_ = 0;
  bool is_cut_ = false;
  std::vector<std::jthread> relays_;
};

}  // namespace joink::judge
