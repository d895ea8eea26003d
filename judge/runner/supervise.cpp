#include "judge/runner/supervise.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <map>

#include "judge/runner/census.hpp"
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
  must(fstat(file.get(), &status), "measure the output");
  return status.st_size;
}

// Usage comes from two sources, and the larger figure counts. What the kernel reports of a reaped
// process is exact; samples see the processes that still run, and those that nobody waits for.
class Supervisor {
 public:
  explicit Supervisor(const Request& request) : request_(request), program_(launch(request)) {}

  Ending watch() {
    while (ending_.stopped == Stopped::No && still_running()) {
      reap(WNOHANG);
      sample();
      ending_.stopped = limit_passed();
    }
    ending_.usage.wall = Clock::now() - start_;
    kill_all();
    if (ending_.stopped == Stopped::No && too_much_output()) ending_.stopped = Stopped::Output;
    ending_.start_error = program_.error;
    return ending_;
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
      ending_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      ending_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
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
    ending_.usage.cpu = std::max(ending_.usage.cpu, cpu);
    ending_.usage.memory_bytes = std::max(ending_.usage.memory_bytes, memory_bytes);
  }

  bool too_much_output() const {
    return size_of(request_.streams[1]) + size_of(request_.streams[2]) >
           request_.limits.output_bytes();
  }

  Stopped limit_passed() const {
    const RunLimits& limits = request_.limits;
    if (ending_.usage.memory_bytes > limits.memory_bytes()) return Stopped::Memory;
    if (too_much_output()) return Stopped::Output;
    if (tasks_ > RunLimits::tasks) return Stopped::Tasks;
    if (ending_.usage.cpu > limits.stop_time()) return Stopped::Time;
    if (Clock::now() - start_ > limits.wall_deadline()) return Stopped::Deadline;
    return Stopped::No;
  }

  void kill_all() {
    for (int options = WNOHANG; reap(options); options = 0) {
      if (request_.isolated && getpid() == 1) {
        kill(-1, SIGKILL);  // All others in this PID namespace, in one step.
      } else {
        for (const Process& process : descendants()) kill(process.pid, SIGKILL);
      }
    }
  }

  const Request& request_;
  Clock::time_point start_ = Clock::now();
  Launched program_;
  Ending ending_;
  Seconds reaped_cpu_{};
  Seconds sampled_cpu_{};
  std::map<pid_t, Seconds> last_cpu_;
  std::int64_t last_memory_ = 0;
  int tasks_ = 0;
};

}  // namespace

Ending supervise(const Request& request) { return Supervisor(request).watch(); }

}  // namespace joink::judge
