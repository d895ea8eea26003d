#include "judge/process/threads.hpp"

#include <sched.h>

#include <condition_variable>
#include <exception>
#include <stop_token>
#include <thread>
#include <utility>

namespace joink::judge {
namespace {

// A thread works only while it holds one of these slots.
class JobSlots {
 public:
  explicit JobSlots(std::size_t free) : free_(free) {}

  // Waits for a slot. Returns false if it is asked to stop first.
  bool take(const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, stop, [&] { return free_ > 0; });
    if (stop.stop_requested()) return false;
    --free_;
    return true;
  }

  void give_back() {
    const std::scoped_lock lock(mutex_);
    ++free_;
    freed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any freed_;
  std::size_t free_;
};

// This is how a nested call of on_threads finds the slots of the outermost one.
thread_local JobSlots* slots_of_thread = nullptr;

// A team is the threads of one call of on_threads.
class Team {
 public:
  Team(JobSlots& slots, const std::function<void(const std::atomic<bool>&)>& work)
      : slots_(slots), work_(work) {}

  // Works in the slot that this thread holds, and gives it back. Each member starts the next, so a
  // team has at most one thread that waits for a slot.
  void join(std::size_t vacancies) {
    JobSlots* const before = std::exchange(slots_of_thread, &slots_);
    std::jthread next;
    try {
      if (vacancies > 0) {
        next = std::jthread([this, vacancies](const std::stop_token& stop) {
          if (slots_.take(stop)) join(vacancies - 1);
        });
      }
      work_(failed_);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    next.request_stop();
    slots_.give_back();
    slots_of_thread = before;
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  JobSlots& slots_;
  const std::function<void(const std::atomic<bool>&)>& work_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

int core_count() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void on_threads(std::size_t count, const std::function<void(const std::atomic<bool>&)>& work) {
  if (count == 0) return;
  JobSlots own_slots(count - 1);
  JobSlots& slots = slots_of_thread != nullptr ? *slots_of_thread : own_slots;
  Team team(slots, work);
  team.join(count - 1);
  slots.take();
  team.rethrow_failure();
}

void for_each_index(std::size_t threads, std::size_t size,
                    const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  on_threads(threads, [&](const std::atomic<bool>& failed) {
    for (std::size_t i = next++; i < size && !failed; i = next++) work(i);
  });
}

}  // namespace joink::judge
