// Measures the CPU time and the memory of a run. The figures come from two sources, and the larger
// one counts: what the kernel reports of a reaped process is exact, while samples also see the
// processes that still run and those that nobody waits for.
#pragma once

#include <sys/resource.h>

#include <map>
#include <vector>

#include "judge/runner/process_tree.hpp"

namespace joink::judge {

class UsageMeter {
 public:
  // Only in a sandbox can the memory that the kernel holds for the program be told from that of
  // others.
  UsageMeter(const RunLimits& limits, bool isolated);

  void add_reaped(const rusage& usage);
  void sample(const std::vector<Process>& processes);

  const Usage& usage() const { return usage_; }
  int tasks() const { return tasks_; }

 private:
  void note(Seconds cpu, std::int64_t memory_bytes);

  std::int64_t kernel_bytes(const std::vector<Process>& processes) const;

  std::int64_t memory_limit_;
  bool isolated_;
  std::int64_t free_scratch_bytes_;  // The given files and the output may fill this much.
  Usage usage_;
  Seconds reaped_cpu_{};
  Seconds sampled_cpu_{};
  std::map<pid_t, Seconds> last_cpu_;
  std::int64_t last_memory_ = 0;
  int tasks_ = 0;
};

}  // namespace joink::judge
