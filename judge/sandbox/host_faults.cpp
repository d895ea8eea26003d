#include "judge/sandbox/host_faults.hpp"

#include <sys/resource.h>

#include <cmath>
#include <csignal>
#include <fstream>
#include <utility>

#include <fmt/format.h>

#include "common/text/error.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// On the whole machine since it started, for lack of memory there or in a cgroup.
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
  throw Error(fmt::format(
      "the program failed, but this host's 'ulimit -{}' allows less than its {}", option, promise));
}

bool speaks_of(std::string_view err, std::string_view word) {
  return to_lower(err).find(word) != std::string::npos;
}

}  // namespace

HostWatch::HostWatch() : kills_for_memory_(count_kills_for_memory()) {}

void HostWatch::check(const Ending& ending, std::string_view err, const Limits& limits) {
  if (ending.stopped != Stopped::No || (ending.signal == 0 && ending.exit_status == 0)) return;
  if (ending.usage.memory_bytes > limits.memory_bytes() || ending.usage.cpu > limits.time) return;
  // A compiler's driver outlives the part of it that is killed, and says so.
  if (ending.signal == SIGKILL || speaks_of(err, "killed")) {
    const std::int64_t before = std::exchange(kills_for_memory_, count_kills_for_memory());
    if (kills_for_memory_ > before) {
      throw Error("the program was killed while this host was out of memory; try fewer --jobs");
    }
    require_room(RLIMIT_CPU, 't', static_cast<std::int64_t>(std::ceil(limits.time.count())),
                 fmt::format("{:g} s", limits.time.count()));
  }
  if (ending.signal == SIGXFSZ || speaks_of(err, "file too large")) {
    require_room(RLIMIT_FSIZE, 'f', limits.output_bytes(),
                 fmt::format("{} MiB of output", limits.output_mib));
  } else if (ending.signal != 0 || speaks_of(err, "memory") || speaks_of(err, "alloc")) {
    const std::string promise = fmt::format("{} MiB of memory", limits.memory_mib);
    require_room(RLIMIT_AS, 'v', limits.memory_bytes(), promise);
    require_room(RLIMIT_DATA, 'd', limits.memory_bytes(), promise);
  }
}

}  // namespace joink::judge
