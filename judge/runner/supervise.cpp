#include "judge/runner/supervise.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "judge/runner/activity.hpp"
#include "judge/runner/capture.hpp"
#include "judge/runner/system.hpp"
#include "judge/runner/usage_meter.hpp"

namespace joink::judge {
namespace {

constexpr std::chrono::milliseconds sample_interval{10};
// A program with the longest limit of all is a warm one, and mostly idle.
constexpr std::chrono::milliseconds standing_interval{100};
constexpr std::chrono::milliseconds gathering_time{1};

class Supervisor {
 public:
  explicit Supervisor(Invocation& invocation)
      : invocation_(invocation), capture_(invocation), program_(launch(invocation)) {
    // The other program of a conversation must see it when this one closes its standard output.
    if (invocation.monitor) invocation.streams[STDOUT_FILENO] = Descriptor();
  }

  Termination watch() {
    while (termination_.stopped == StopReason::None && still_running()) {
      drain();
      if (Clock::now() >= next_sample()) sample();
      termination_.stopped = limit_passed();
    }
    const Seconds wall = Clock::now() - start_;
    const std::int64_t written_before = invocation_.monitor ? bytes_written() : 0;
    kill_all();
    if (invocation_.monitor) termination_.written_bytes = bytes_written() - written_before;
    while (capture_.drain()) continue;
    if (termination_.stopped == StopReason::None && too_much_output()) {
      termination_.stopped = StopReason::Output;
    }
    termination_.usage = usage_.usage();
    termination_.usage.wall = wall;
    termination_.output_bytes = capture_.bytes();
    termination_.start_error = program_.error;
    return termination_;
  }

 private:
  // The judge says nothing during a run, so its sockets stir only by closing.
  bool still_running() {
    const auto [out, err] = capture_.events();
    std::array<pollfd, 5> events{{{.fd = program_.exit_notice.get(), .events = POLLIN},
                                  {.fd = runner_socket, .events = POLLIN},
                                  {.fd = invocation_.monitor.get(), .events = POLLIN},
                                  out,
                                  err}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_sample() - Clock::now());
    const auto timeout = gathering_ ? gathering_time : std::max(left, gathering_time);
    poll(events.data(), gathering_ ? 3 : events.size(), static_cast<int>(timeout.count()));
    if (events[0].revents != 0 || events[1].revents != 0) return false;
    if (events[2].revents != 0) termination_.stopped = StopReason::Deadline;
    return termination_.stopped == StopReason::None;
  }

  // Output that trickles is left to gather, since waking us for each line would cost the program
  // more time than the writing does.
  void drain() {
    const std::int64_t before = capture_.bytes();
    const bool much = capture_.drain();
    gathering_ = !much && capture_.bytes() > before;
    held_up_ = held_up_ || much;
  }

  Clock::time_point next_sample() const {
    const bool is_standing = invocation_.limits.time.count() >= max_limit_seconds;
    return activity_.activity().sampled + (is_standing ? standing_interval : sample_interval);
  }

  void sample() {
    reap(WNOHANG);
    const std::vector<Process> processes = descendants();
    usage_.sample(processes);
    activity_.sample(processes, usage_.usage().cpu, std::exchange(held_up_, false));
    if (!invocation_.monitor) return;
    // Each report holds the totals so far, so it does no harm if a full socket drops one.
    const std::string report = to_bytes(activity_.activity());
    send(invocation_.monitor.get(), report.data(), report.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  }

  // Collects the dead, and returns whether any child is left. Without WNOHANG it waits for one.
  bool reap(int options) {
    int status = 0;
    rusage usage{};
    pid_t pid = 0;
    while ((pid = wait4(-1, &status, options | __WALL, &usage)) > 0) {
      options = WNOHANG;
      usage_.add_reaped(usage);
      if (pid != program_.pid) continue;
      program_.pid = 0;  // The number can be used again.
      termination_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      termination_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    return pid == 0;
  }

  bool too_much_output() const { return capture_.bytes() > invocation_.limits.output_bytes(); }

  StopReason limit_passed() const {
    const RunLimits& limits = invocation_.limits;
    const Usage& usage = usage_.usage();
    const Activity& activity = activity_.activity();
    if (usage.memory_bytes > limits.memory_bytes()) return StopReason::Memory;
    if (too_much_output()) return StopReason::Output;
    if (usage_.tasks() > RunLimits::tasks) return StopReason::Tasks;
    if (usage.cpu > limits.stop_time()) return StopReason::Time;
    // In a conversation only the judge, which hears from both sides, can tell who is late.
    const Seconds own_time = activity.elapsed - activity.busy + activity.cpu;
    if (!invocation_.monitor && own_time > limits.wall_deadline()) return StopReason::Deadline;
    if (activity.elapsed > limits.patience * limits.wall_deadline()) return StopReason::Overload;
    return StopReason::None;
  }

  void kill_all() {
    for (int options = WNOHANG; reap(options); options = 0) {
      if (invocation_.isolated && getpid() == 1) {
        kill(-1, SIGKILL);  // This reaches all others in the PID namespace in one step.
      } else {
        for (const Process& process : descendants()) kill(process.pid, SIGKILL);
      }
    }
  }

  const Invocation& invocation_;
  Capture capture_;
  UsageMeter usage_{invocation_.limits, invocation_.isolated};
  Clock::time_point start_ = Clock::now();
  Launched program_;
  ActivityMeter activity_{static_cast<bool>(invocation_.monitor)};
  Termination termination_;
  bool gathering_ = false;
  bool held_up_ = false;
};

}  // namespace

Termination supervise(Invocation& invocation) { return Supervisor(invocation).watch(); }

}  // namespace joink::judge
