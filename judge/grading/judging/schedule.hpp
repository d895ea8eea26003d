// Deals out the work of judging to threads: first a submission's compilation, then its tests in
// order. Changing submission costs a new sandbox, so a thread stays with one, then starts another,
// and helps its neighbours only when no submission is left to start.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

namespace joink::judge {

struct Task {
  std::size_t submission = 0;
  std::optional<std::size_t> test;  // It is empty if the task is to compile.
};

class Schedule {
 public:
  Schedule(std::size_t submissions, std::size_t tests) : tests_(tests), states_(submissions) {}

  // Waits while a compilation may yet bring work. Returns nothing when the work has run out.
  std::optional<Task> take(const std::optional<Task>& previous);

  // The tests before `next_test` are no longer needed. Returns true if that ends the submission.
  bool finish(const Task& task, std::size_t next_test);

  void abandon();

  // A step is a compilation or a test, and one that is not needed counts as done.
  std::size_t steps_done();
  std::size_t steps() const { return states_.size() * (1 + tests_); }

 private:
  struct State {
    std::size_t next_test = 0;
    std::size_t running = 0;
  };

  Task take_test(std::size_t submission);

  std::size_t tests_;
  std::vector<State> states_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::set<std::size_t> open_;  // These are compiled, and have tests to give out.
  std::size_t started_ = 0;
  std::size_t compiling_ = 0;
  std::size_t steps_done_ = 0;
  bool abandoned_ = false;
};

}  // namespace joink::judge
