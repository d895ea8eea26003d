// Runs the same work on several threads, and brings their failure back to the caller.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <mutex>
#include <shared_mutex>

namespace joink::judge {

// Counts the cores that this process may use.
int core_count();

// Calls `work` on up to `count` threads, and returns when all those calls have. Each call must take
// tasks from a common supply until none is left. Once one throws, `failed` asks the others to stop,
// and that first exception is thrown again here.
//
// The outermost call sets how many threads may work at once. A call from inside its `work` shares
// that number with it, and gains threads only as others run out of tasks.
void on_threads(std::size_t count,
                const std::function<void(const std::atomic<bool>& failed)>& work);

// Calls `work` with each index below `size`, through on_threads. Lower indices start first.
void for_each_index(std::size_t threads, std::size_t size,
                    const std::function<void(std::size_t index)>& work);

// Lets one thread have the machine to itself for a while. Unlike with a bare shared_mutex, the
// others cannot keep it waiting for ever by overlapping.
class MachineLock {
 public:
  std::shared_lock<std::shared_mutex> shared() {
    const std::scoped_lock queue(gate_);
    return std::shared_lock(machine_);
  }

  std::unique_lock<std::shared_mutex> exclusive() {
    const std::scoped_lock queue(gate_);
    return std::unique_lock(machine_);
  }

 private:
  std::mutex gate_;
  std::shared_mutex machine_;
};

}  // namespace joink::judge
