#include "judge/runner/supervise.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <map>

#include "judge/runner/process_tree.hpp"
#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int sample_interval_ms = 10;

Seconds to_seconds(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

std::int64_t size_of(const Descriptor& file) {
  struct stat status = {};
  checked(fstat(file.get(), &status), "measure the output");
  return status.st_size;
}

// Usage comes from two sources, and the larger figure counts. What the kernel reports of a reaped
// process is exact; samples see the processes that still run, and those that nobody waits for.
class Supervisor {
 public:
  explicit Supervisor(const Invocation& invocation)
      : invocation_(invocation), program_(launch(invocation)) {}

  Termination watch() {
    while (termination_.stopped == StopReason::None && still_running()) {
      reap(WNOHANG);
      sample();
      termination_.stopped = limit_passed();
    }
    termination_.usage.wall = Clock::now() - start_;
    kill_all();
    if (termination_.stopped == StopReason::None && too_much_output())
      termination_.stopped = StopReason::Output;
    termination_.start_error = program_.error;
    return termination_;
  }

 private:
  // The judge says nothing during a run, so its socket stirs only by closing.
  bool still_running() const {
    std::array<pollfd, 2> events{{{.fd = program_.exit_notice.get(), .events = POLLIN},
                                  {.fd = runner_socket, .events = POLLIN}}};
    return poll(events.data(), events.size(), sample_interval_ms) <= 0;
  }

  // Collects the dead; without WNOHANG it waits for one first. False once there are no children.
  bool reap(int options) {
    int status = 0;
    rusage usage{};
    pid_t pid = 0;
    while ((pid = wait4(-1, &status, options | __WALL, &usage)) > 0) {
      options = WNOHANG;
      reaped_cpu_ += to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
      note(reaped_cpu_, usage.ru_maxrss * 1024);
      if (pid != program_.pid) continue;
      program_.pid = 0;  // The number can be used again.
      termination_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      termination_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    return pid == 0;
  }

  void sample() {
    Seconds cpu = reaped_cpu_;
    std::int64_t memory = 0;
    tasks_ = 0;
    for (const Process& process : descendants()) {
      cpu += process.own_cpu + process.children_cpu;
      const Seconds before = std::exchange(last_cpu_[process.pid], process.own_cpu);
      sampled_cpu_ += std::max(process.own_cpu - before, Seconds(0));
      const std::int64_t resident = resident_bytes(process.pid);
      note(sampled_cpu_, resident);
      memory += resident;
      tasks_ += process.threads;
    }
    // Between vfork and exec a child shows its parent's memory, so a sum must last to count.
    note(cpu, std::min(memory, std::exchange(last_memory_, memory)));
  }

  void note(Seconds cpu, std::int64_t memory_bytes) {
    termination_.usage.cpu = std::max(termination_.usage.cpu, cpu);
    termination_.usage.memory_bytes = std::max(termination_.usage.memory_bytes, memory_bytes);
  }

  bool too_much_output() const {
    return size_of(invocation_.streams[1]) + size_of(invocation_.streams[2]) >
           invocation_.limits.output_bytes();
  }

  StopReason limit_passed() const {
    const RunLimits& limits = invocation_.limits;
    if (termination_.usage.memory_bytes > limits.memory_bytes()) return StopReason::Memory;
    if (too_much_output()) return StopReason::Output;
    if (tasks_ > RunLimits::tasks) return StopReason::Tasks;
    if (termination_.usage.cpu > limits.stop_time()) return StopReason::Time;
    if (Clock::now() - start_ > limits.wall_deadline()) return StopReason::Deadline;
    return StopReason::None;
  }

  void kill_all() {
    for (int options = WNOHANG; reap(options); options = 0) {
      if (invocation_.isolated && getpid() == 1) {
        kill(-1, SIGKILL);  // All others in this PID namespace, in one step.
      } else {
        for (const Process& process : descendants()) kill(process.pid, SIGKILL);
      }
    }
  }

  const Invocation& invocation_;
  Clock::time_point start_ = Clock::now();
  Launched program_;
  Termination termination_;
  Seconds reaped_cpu_{};
  Seconds sampled_cpu_{};
  std::map<pid_t, Seconds> last_cpu_;
  std::int64_t last_memory_ = 0;
  int tasks_ = 0;
};

}  // namespace

Termination supervise(const Invocation& invocation) { return Supervisor(invocation).watch(); }

}  // namespace joink::judge
