#include "judge/grading/judging/schedule.hpp"

namespace joink::judge {

std::optional<Task> Schedule::take(const std::optional<Task>& previous) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] {
    return abandoned_ || started_ < states_.size() || !open_.empty() || compiling_ == 0;
  });
  if (abandoned_) return std::nullopt;
  if (previous && open_.contains(previous->submission)) return take_test(previous->submission);
  if (started_ < states_.size()) {
    ++compiling_;
    ++states_[started_].running;
    return Task{.submission = started_++};
  }
  if (open_.empty()) return std::nullopt;
  return take_test(*open_.begin());
}

Task Schedule::take_test(std::size_t submission) {
  State& state = states_[submission];
  ++state.running;
  const Task task{.submission = submission, .test = state.next_test++};
  if (state.next_test == tests_) open_.erase(submission);
  return task;
}

bool Schedule::finish(const Task& task, std::size_t next_test) {
  const std::scoped_lock lock(mutex_);
  State& state = states_[task.submission];
  const std::size_t dropped = next_test > state.next_test ? next_test - state.next_test : 0;
  state.next_test += dropped;
  steps_done_ += 1 + dropped;
  if (!task.test) {
    --compiling_;
    open_.insert(task.submission);
    changed_.notify_all();
  }
  if (state.next_test == tests_) open_.erase(task.submission);
  return --state.running == 0 && state.next_test == tests_;
}

void Schedule::abandon() {
  const std::scoped_lock lock(mutex_);
  abandoned_ = true;
  changed_.notify_all();
}

std::size_t Schedule::steps_done() {
  const std::scoped_lock lock(mutex_);
  return steps_done_;
}

}  // namespace joink::judge
