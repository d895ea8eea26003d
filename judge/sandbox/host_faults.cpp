#include "judge/sandbox/host_faults.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// Counts the processes that the kernel has killed since it started, for lack of memory on the
// machine or in a cgroup.
std::int64_t count_kills_for_memory() {
  std::ifstream counters("/proc/vmstat");
  std::int64_t count = 0;
  for (std::string name; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

// The runner raises soft limits, so only the hard one can be in the way.
void require_room(int resource, char option, std::int64_t needed, const std::string& promise) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || std::cmp_greater_equal(limit.rlim_max, needed)) return;
  throw HostFault(fmt::format(
      "the program failed, but this host's 'ulimit -{}' allows less than its {}", option, promise));
}

[[noreturn]] void blame_load(const Usage& usage) {
  double load = 0;
  getloadavg(&load, 1);
  throw HostFault(
      fmt::format("this host is too busy to judge: at a load of {:.0f}, the program got {:.2f} s "
                  "of CPU in {:.0f} s",
                  load, usage.cpu.count(), usage.wall.count()));
}

}  // namespace

HostWatch::HostWatch() : kills_for_memory_(count_kills_for_memory()) {}

void HostWatch::check(const RunResult& run) {
  const Termination& termination = run.termination;
  const RunLimits& limits = run.limits;
  if (termination.stopped == StopReason::Overload) blame_load(termination.usage);
  const bool failed = termination.signal != 0 || termination.exit_status != 0;
  const bool passed_a_limit = termination.stopped != StopReason::None ||
                              termination.usage.memory_bytes > limits.memory_bytes() ||
                              termination.usage.cpu > limits.time;
  if (!failed || passed_a_limit) return;
  const auto says = [text = to_lower(run.err.tail(Data::block_size))](
                        std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases,
                               [&](auto phrase) { return text.find(phrase) != std::string::npos; });
  };
  // A compiler's driver outlives the part of it that is killed, and says so.
  if (termination.signal == SIGKILL || says({"killed signal"})) {
    const std::int64_t before = std::exchange(kills_for_memory_, count_kills_for_memory());
    if (kills_for_memory_ > before) {
      throw HostFault("the program was killed while this host was out of memory; try fewer --jobs");
    }
    require_room(RLIMIT_CPU, 't', static_cast<std::int64_t>(std::ceil(limits.time.count())),
                 fmt::format("{:g} s", limits.time.count()));
  }
  if (termination.signal == SIGXFSZ || says({"file too large"})) {
    require_room(RLIMIT_FSIZE, 'f', limits.output_bytes(),
                 fmt::format("{} MiB of output", limits.output_mib));
  }
  // C shows a failed allocation by following a null pointer.
  if (termination.signal == SIGSEGV || says({"cannot allocate", "out of memory", "memory exhausted",
                                             "memoryerror", "bad_alloc", "memory allocation of"})) {
    const std::string promise = fmt::format("{} MiB of memory", limits.memory_mib);
    require_room(RLIMIT_AS, 'v', limits.memory_bytes(), promise);
    require_room(RLIMIT_DATA, 'd', limits.memory_bytes(), promise);
  }
  // A thread's stack and a runtime's heap reserve far more than they use.
  if (says({"resource temporarily unavailable", "could not reserve", "failed to reserve"})) {
    require_room(RLIMIT_AS, 'v', std::numeric_limits<std::int64_t>::max(), "free address space");
  }
}

}  // namespace joink::judge
