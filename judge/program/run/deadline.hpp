// A search has a time of its own, which is far shorter than the limits of the jury's programs.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "judge/runner/protocol.hpp"

namespace joink::judge {

// A deadline has cut a program short, and the message is the program's name. It is no Error, since
// nobody is at fault.
class Overdue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// While one lives, the jury's programs that this thread runs are stopped soon after its time. A
// submission keeps its own limit, which decides its verdict.
class Deadline {
 public:
  explicit Deadline(Clock::time_point time) : outer_(std::exchange(of_this_thread(), time)) {}
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline() { of_this_thread() = outer_; }

  // Says when a run that starts now is to be stopped, if at all.
  static std::optional<Clock::time_point> for_next_run() {
    using namespace std::chrono_literals;
    const std::optional<Clock::time_point> time = of_this_thread();
    return time ? std::optional(std::max(*time + 3s, Clock::now() + 1s)) : std::nullopt;
  }

 private:
  static std::optional<Clock::time_point>& of_this_thread() {
    thread_local std::optional<Clock::time_point> time;
    return time;
  }

  std::optional<Clock::time_point> outer_;
};

}  // namespace joink::judge
