// Tells a program that is asleep from one that is only waiting for a CPU. The first is the
// program's own doing, and counts toward its deadline; the second is the host's, and does not.
#pragma once

#include <set>
#include <vector>

#include "judge/runner/process_tree.hpp"
#include "judge/runner/protocol.hpp"

namespace joink::judge {

class ActivityMeter {
 public:
  // With `looks_at_calls`, the meter also finds out what a resting program is waiting for.
  explicit ActivityMeter(bool looks_at_calls) : looks_at_calls_(looks_at_calls) {}

  // Accounts for the time since the last sample. `held_up` says that the program may have had to
  // wait for the runner in that time.
  void sample(const std::vector<Process>& processes, Seconds cpu, bool held_up);

  const Activity& activity() const { return activity_; }

 private:
  bool wants_cpu(const std::vector<Thread>& threads) const;
  void look_at_calls(const std::vector<Thread>& threads, Seconds interval);

  bool looks_at_calls_;
  Activity activity_{.sampled = Clock::now()};
  Seconds scheduled_{};
  std::set<pid_t> known_;  // These processes were there at the last sample.
};

}  // namespace joink::judge
