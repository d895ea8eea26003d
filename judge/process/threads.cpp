#include "judge/process/threads.hpp"

#include <sched.h>

#include <exception>
#include <thread>
#include <vector>

namespace joink::judge {

int core_count() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void on_threads(std::size_t count, const std::function<void(const std::atomic<bool>&)>& work) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto guarded = [&] {
    try {
      work(failed);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < count; ++i) others.emplace_back(guarded);
    if (count > 0) guarded();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace joink::judge
