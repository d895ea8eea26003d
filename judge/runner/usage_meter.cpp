#include "judge/runner/usage_meter.hpp"

#include <algorithm>
#include <utility>

#include "judge/runner/written_files.hpp"

namespace joink::judge {
namespace {

Seconds to_seconds(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

UsageMeter::UsageMeter(const RunLimits& limits, bool isolated)
    : memory_limit_(limits.memory_bytes()),
      isolated_(isolated),
      free_scratch_bytes_(isolated ? bytes_in_scratch() + limits.output_bytes() : 0) {}

std::int64_t UsageMeter::kernel_bytes(const std::vector<Process>& processes) const {
  if (!isolated_) return 0;
  return buffer_bytes(processes) +
         std::max<std::int64_t>(bytes_in_scratch() - free_scratch_bytes_, 0);
}

void UsageMeter::add_reaped(const rusage& usage) {
  reaped_cpu_ += to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
  note(reaped_cpu_, usage.ru_maxrss * 1024);
}

void UsageMeter::sample(const std::vector<Process>& processes) {
  Seconds cpu = reaped_cpu_;
  const std::int64_t in_kernel = kernel_bytes(processes);
  std::int64_t memory = in_kernel;
  tasks_ = 0;
  for (const Process& process : processes) {
    cpu += process.own_cpu + process.children_cpu;
    const Seconds before = std::exchange(last_cpu_[process.pid], process.own_cpu);
    sampled_cpu_ += std::max(process.own_cpu - before, Seconds(0));
    const ResidentBytes resident = resident_bytes(process.pid);
    note(sampled_cpu_, resident.peak);
    memory += resident.now;
    tasks_ += process.threads;
  }
  // Pages that are shared after a fork must not be what takes a program over its limit.
  if (memory > memory_limit_ && processes.size() > 1) {
    memory = in_kernel;
    for (const Process& process : processes) memory += proportional_bytes(process.pid);
  }
  // Between vfork and exec a child shows its parent's memory, so a sum must last to count.
  note(cpu, std::min(memory, std::exchange(last_memory_, memory)));
}

void UsageMeter::note(Seconds cpu, std::int64_t memory_bytes) {
  usage_.cpu = std::max(usage_.cpu, cpu);
  usage_.memory_bytes = std::max(usage_.memory_bytes, memory_bytes);
}

}  // namespace joink::judge
