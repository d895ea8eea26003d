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

// Returns when all `count` calls have. Once one throws, `failed` asks the others to stop, and that
// first exception is thrown again here.
void on_threads(std::size_t count,
                const std::function<void(const std::atomic<bool>& failed)>& work);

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
