#include "judge/grading/runs/conversation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <exception>

#include "common/cli/interrupt.hpp"
#include "common/text/error.hpp"
#include "judge/process/channel.hpp"
#include "judge/process/pipe.hpp"

namespace joink::judge {
namespace {

constexpr Seconds deadlock_time{0.5};

// One sample can catch a program of several processes between two of them.
constexpr int samples_to_settle = 2;

// This is the judge's hold on one of the two programs.
struct Side {
  Worker& worker;
  Seconds deadline;
  Pipe input;          // The judge keeps the reading end open, so that nobody dies of SIGPIPE.
  Descriptor monitor;  // It is open for as long as the program runs.
  Activity activity;

  void start(const Job& job, const Descriptor& output) {
    auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
    worker.start(job, Connection{input.reader.get(), output.get(), theirs.get()});
    monitor = std::move(ours);
  }

  // Takes the runner's next report, and returns false if the run is over instead.
  bool hear() {
    const std::optional<Message> report = receive_message(monitor.get());
    if (report) activity = from_bytes<Activity>(report->bytes);
    return report.has_value();
  }

  // Stops the program, unless it has ended by itself.
  RunResult finish() {
    monitor = Descriptor();
    RunResult run = worker.wait();
    fcntl(input.reader.get(), F_SETFL, O_NONBLOCK);
    return run;
  }

  // Once the program has ended, the judge reads in its place, so that the other need not wait.
  pollfd event() const {
    return {.fd = (monitor ? monitor : input.reader).get(), .events = POLLIN};
  }

  void discard_input() {
    std::array<char, pipe_capacity> unread;
    // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the pipe does not block.
    if (read(input.reader.get(), unread.data(), unread.size()) == 0) input.reader = Descriptor();
  }
};

class Referee {
 public:
  Referee(const Speaker& submission, const Interactor& interactor, Transcript* transcript)
      : protocol_(interactor.protocol),
        time_limit_(submission.job.limits.time),
        submission_{submission.worker, submission.job.limits.wall_deadline(),
                    transcript != nullptr ? transcript->tapped_pipe('<') : make_pipe()},
        interactor_{interactor.speaker.worker, interactor.speaker.job.limits.wall_deadline(),
                    transcript != nullptr ? transcript->tapped_pipe('>') : make_pipe()} {
    interactor_.start(interactor.speaker.job, submission_.input.writer);
    submission_.input.writer = Descriptor();
    submission_.start(submission.job, interactor_.input.writer);
  }

  Conversation watch() {
    while (submission_.monitor || interactor_.monitor) {
      std::array<pollfd, 3> events{submission_.event(), interactor_.event(),
                                   pollfd{.fd = cli::interrupt_descriptor(), .events = POLLIN}};
      TEMP_FAILURE_RETRY(poll(events.data(), events.size(), -1));
      cli::throw_if_interrupted();
      if (events[0].revents != 0) attend_to_submission();
      if (events[1].revents != 0) attend_to_interactor();
      watch_time_limit();
      enforce_deadlines();
    }
    if (interactor_fault_) return blame_flood();
    const bool rejected_first =
        result_.ruling && !result_.ruling->accepts() && !shown_the_end_ && !was_too_slow_first_;
    if (verdict_of(result_.submission) != Verdict::Accepted && !rejected_first) {
      result_.ruling.reset();
    }
    return std::move(result_);
  }

 private:
  void attend_to_submission() {
    if (!submission_.monitor) {
      submission_.discard_input();
    } else if (!submission_.hear()) {
      result_.submission = submission_.finish();
      submission_end_ = Clock::now();
      if (verdict_of(result_.submission) == Verdict::Accepted) show_the_end();
    }
  }

  void attend_to_interactor() {
    if (!interactor_.monitor) {
      interactor_.discard_input();
    } else if (!interactor_.hear()) {
      take_ruling();
    } else if (!submission_.monitor && interactor_.activity.sampled > submission_end_) {
      calm_samples_ = interactor_.activity.resting ? calm_samples_ + 1 : 0;
      if (calm_samples_ == samples_to_settle) show_the_end();
    }
  }

  void show_the_end() {
    interactor_.input.writer = Descriptor();
    shown_the_end_ = true;
  }

  void take_ruling() {
    const RunResult run = interactor_.finish();
    try {
      result_.ruling = read_ruling(protocol_, run, interactor_.worker);
    } catch (const Error&) {
      if (verdict_of(run) == Verdict::Accepted || verdict_of(run) == Verdict::RunTimeError) throw;
      interactor_fault_ = std::current_exception();
      return;
    }
    result_.judge_message = result_.ruling->result.judge_message;
    if (!result_.ruling->accepts() && submission_.monitor) {
      result_.submission = submission_.finish();
    }
  }

  // An interactor that passes a limit is at fault, unless it was sent more than any output may
  // hold.
  Conversation blame_flood() {
    RunResult& run = result_.submission;
    if (run.termination.written_bytes <= run.limits.output_bytes()) {
      std::rethrow_exception(interactor_fault_);
    }
    run.termination.stopped = StopReason::Output;
    result_.deadlocked = false;
    return std::move(result_);
  }

  // A run goes on past its time limit. If the interactor then still waits for more, it has found
  // no fault with what was said in time.
  void watch_time_limit() {
    if (!past_limit_since_ && submission_.activity.cpu > time_limit_) {
      past_limit_since_ = submission_.activity.sampled;
    }
    const Activity& interactor = interactor_.activity;
    was_too_slow_first_ |=
        past_limit_since_ && interactor.blocked_since && interactor.sampled > *past_limit_since_;
  }

  void enforce_deadlines() {
    // The time for which the interactor sleeps on a timer is not the submission's.
    const Seconds submission_time =
        silence() - interactor_.activity.paused + submission_.activity.cpu;
    const bool late = submission_.monitor && submission_time > submission_.deadline;
    const std::optional<Seconds> blocked = both_blocked();
    if (late || blocked >= deadlock_time) {
      result_.deadlocked = blocked.has_value();
      result_.submission = submission_.finish();
      // The submission may have ended by itself at the last moment, but it was late all the same.
      result_.submission.termination.stopped = StopReason::Deadline;
      if (interactor_.monitor) interactor_.finish();
    } else if (interactor_.monitor && silence() > submission_.deadline + interactor_.deadline) {
      take_ruling();
    }
  }

  // Returns for how long neither side has had any use for a CPU, as far as both have reported.
  Seconds silence() const {
    Seconds elapsed = Seconds::max();
    for (const Side* side : {&submission_, &interactor_}) {
      if (side->monitor) elapsed = std::min(elapsed, side->activity.elapsed);
    }
    return elapsed - submission_.activity.busy - interactor_.activity.busy;
  }

  // If each side is waiting for the other, returns for how long that is known to have been so.
  std::optional<Seconds> both_blocked() const {
    const Activity& one = submission_.activity;
    const Activity& other = interactor_.activity;
    if (!submission_.monitor || !interactor_.monitor || !one.blocked_since ||
        !other.blocked_since) {
      return std::nullopt;
    }
    return std::min(one.sampled, other.sampled) -
           std::max(*one.blocked_since, *other.blocked_since);
  }

  Protocol protocol_;
  Seconds time_limit_;
  Side submission_;
  Side interactor_;
  Conversation result_;
  std::exception_ptr interactor_fault_;
  Clock::time_point submission_end_;
  int calm_samples_ = 0;
  bool shown_the_end_ = false;
  std::optional<Clock::time_point> past_limit_since_;
  bool was_too_slow_first_ = false;
};

}  // namespace

Conversation converse(const Speaker& submission, const Interactor& interactor,
                      Transcript* transcript) {
  Conversation conversation = Referee(submission, interactor, transcript).watch();
  if (transcript != nullptr) transcript->end_pass();
  return conversation;
}

}  // namespace joink::judge
