#include "judge/sandbox/run_result.hpp"

#include <csignal>
#include <cstring>

#include <fmt/format.h>

namespace joink::judge {
namespace {

bool passed_memory_limit(const RunResult& run) {
  return run.termination.usage.memory_bytes > run.limits.memory_bytes();
}

std::string describe_timeout(const Termination& termination, const RunLimits& limits) {
  const double limit = limits.time.count();
  if (termination.stopped == StopReason::Time) {
    return fmt::format("passed the time limit of {:g} s; stopped at {:g} s", limit,
                       limits.stop_time().count());
  }
  if (termination.usage.cpu > limits.time) {
    return fmt::format("passed the time limit of {:g} s; took {:.3f} s", limit,
                       termination.usage.cpu.count());
  }
  return fmt::format("still waiting or asleep at the deadline of {:g} s",
                     limits.wall_deadline().count());
}

std::string describe_exit(const Termination& termination) {
  if (termination.start_error != 0) return "it is not an executable for this machine";
  if (termination.stopped == StopReason::Tasks) {
    return fmt::format("passed the limit of {} processes and threads", RunLimits::tasks);
  }
  const int signal = termination.signal;
  if (signal == 0) return fmt::format("exited with status {}", termination.exit_status);
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return fmt::format("killed by signal {}", signal);
  return fmt::format("killed by SIG{} ({})", name, sigdescr_np(signal));
}

}  // namespace

bool RunResult::exited_with(int status) const {
  RunResult if_zero = *this;
  if_zero.termination.exit_status = 0;
  if_zero.reported_out_of_memory = false;
  return termination.exit_status == status && verdict_of(if_zero) == Verdict::Accepted;
}

bool RunResult::was_stopped_for_time() const {
  return termination.stopped == StopReason::Time || termination.stopped == StopReason::Deadline;
}

Verdict verdict_of(const RunResult& run) {
  const Termination& end = run.termination;
  const bool is_late = end.usage.cpu > run.limits.time;
  // A run ends as soon as its memory does, but may go on for a while after the time limit.
  if (passed_memory_limit(run) || run.reported_out_of_memory) {
    return is_late ? Verdict::TimeLimit : Verdict::MemoryLimit;
  }
  if (end.stopped == StopReason::Output || end.signal == SIGXFSZ) return Verdict::OutputLimit;
  if (run.was_stopped_for_time() || is_late) return Verdict::TimeLimit;
  const bool crashed = end.stopped == StopReason::Tasks || end.start_error != 0 ||
                       end.signal != 0 || end.exit_status != 0;
  return crashed ? Verdict::RunTimeError : Verdict::Accepted;
}

std::string describe_termination(const RunResult& run) {
  switch (verdict_of(run)) {
    case Verdict::MemoryLimit:
      return fmt::format(
          "{} limit of {} MiB",
          passed_memory_limit(run) ? "passed the memory" : "ran out of memory under the",
          run.limits.memory_mib);
    case Verdict::OutputLimit:
      return fmt::format("passed the output limit of {} MiB", run.limits.output_mib);
    case Verdict::TimeLimit: return describe_timeout(run.termination, run.limits);
    default: return describe_exit(run.termination);
  }
}

}  // namespace joink::judge
