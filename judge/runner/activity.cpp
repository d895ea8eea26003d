#include "judge/runner/activity.hpp"

#include <algorithm>
#include <utility>

namespace joink::judge {

void ActivityMeter::sample(const std::vector<Process>& processes, Seconds cpu, bool held_up) {
  const Clock::time_point now = Clock::now();
  const Seconds interval = now - std::exchange(activity_.sampled, now);
  const std::vector<Thread> threads = threads_of(processes);
  Seconds scheduled{};
  for (const Thread& thread : threads) scheduled += thread.scheduled;

  // The kernel adds up a wait for a CPU only when it is over, so the threads' states count too.
  const Seconds reported = scheduled - std::exchange(scheduled_, scheduled);
  const Seconds busy =
      held_up || wants_cpu(threads) ? interval : std::clamp(reported, Seconds(0), interval);
  activity_.elapsed += interval;
  activity_.busy += busy;
  activity_.cpu = cpu;
  activity_.resting = busy < interval / 20;  // A runtime's own threads stir now and then.
  if (looks_at_calls_) look_at_calls(threads, interval);

  known_.clear();
  for (const Process& process : processes) known_.insert(process.pid);
}

// A chain of brief processes is always runnable, and its CPU time can escape the samples. So that
// it cannot put off the deadline on a quiet host, a new process counts only if it has rivals.
bool ActivityMeter::wants_cpu(const std::vector<Thread>& threads) const {
  int runnable = 0;
  for (const Thread& thread : threads) {
    if (thread.runnable && known_.contains(thread.process)) return true;
    runnable += thread.runnable ? 1 : 0;
  }
  return runnable > 0 && other_runnable_threads() > runnable;
}

void ActivityMeter::look_at_calls(const std::vector<Thread>& threads, Seconds interval) {
  std::set<Wait> waits;
  if (activity_.resting) {
    for (const Thread& thread : threads) waits.insert(wait_of(thread));
  }
  if (waits.contains(Wait::Timer)) activity_.paused += interval;
  if (waits.contains(Wait::Timer) || !waits.contains(Wait::Stream)) {
    activity_.blocked_since.reset();
  } else if (!activity_.blocked_since) {
    activity_.blocked_since = activity_.sampled;
  }
}

}  // namespace joink::judge
