#include "judge/sandbox/assess.hpp"

#include <csignal>
#include <cstring>

#include <fmt/format.h>

namespace joink::judge {
namespace {

std::string describe_signal(int signal) {
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return fmt::format("killed by signal {}", signal);
  return fmt::format("killed by SIG{} ({})", name, sigdescr_np(signal));
}

Assessment assess_time(const Ending& ending, const RunLimits& limits) {
  const double limit = limits.time.count();
  if (ending.stopped == Stopped::Time) {
    return {Verdict::TimeLimit, fmt::format("passed the time limit of {:g} s; stopped at {:g} s",
                                            limit, limits.stop_time().count())};
  }
  if (ending.usage.cpu > limits.time) {
    return {Verdict::TimeLimit, fmt::format("passed the time limit of {:g} s; took {:.3f} s", limit,
                                            ending.usage.cpu.count())};
  }
  if (ending.stopped == Stopped::Deadline) {
    return {Verdict::TimeLimit, fmt::format("still waiting or asleep at the deadline of {:g} s",
                                            limits.wall_deadline().count())};
  }
  return {};
}

}  // namespace

Assessment assess(const Finished& run, const RunLimits& limits,
                  const std::vector<std::string>& out_of_memory) {
  const Ending& ending = run.ending;
  if (ending.usage.memory_bytes > limits.memory_bytes()) {
    return {Verdict::MemoryLimit,
            fmt::format("passed the memory limit of {} MiB", limits.memory_mib)};
  }
  const bool failed = ending.signal != 0 || ending.exit_status != 0;
  for (const std::string& sign : out_of_memory) {
    if (!failed || ending.stopped != Stopped::No || run.err.find(sign) == std::string::npos) {
      continue;
    }
    return {Verdict::MemoryLimit,
            fmt::format("ran out of memory under the limit of {} MiB", limits.memory_mib)};
  }
  if (ending.stopped == Stopped::Output || ending.signal == SIGXFSZ) {
    return {Verdict::OutputLimit,
            fmt::format("passed the output limit of {} MiB", limits.output_mib)};
  }
  if (Assessment slow = assess_time(ending, limits); is_failure(slow.verdict)) return slow;
  if (ending.stopped == Stopped::Tasks) {
    return {Verdict::RunTimeError,
            fmt::format("passed the limit of {} processes and threads", RunLimits::tasks)};
  }
  if (ending.signal != 0) return {Verdict::RunTimeError, describe_signal(ending.signal)};
  if (!failed) return {};
  return {Verdict::RunTimeError, fmt::format("exited with status {}", ending.exit_status)};
}

}  // namespace joink::judge
