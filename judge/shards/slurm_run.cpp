#include "judge/shards/slurm_run.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/shards/slurm_jobs.hpp"
#include "judge/shards/task_folder.hpp"

namespace joink::judge {
namespace {

using std::chrono::steady_clock;

constexpr int max_attempts = 3;
constexpr Seconds folder_interval{0.2};
// All users share the controller, so the longer a run has lasted, the less often it asks.
constexpr Seconds least_queue_interval{1};
constexpr Seconds most_queue_interval{30};
constexpr Seconds time_to_hand_in{5};

class SlurmRun {
 public:
  explicit SlurmRun(const SlurmRequest& request) : folder_(request), attempts_(request.count) {}

  ShardSet run() try {
    submit(unfinished());
    while (is_waiting() && !cli::interrupted()) look_at_queue();
    if (cli::interrupted()) {
      stop();
    } else if (const std::vector<std::size_t> failed = unfinished(); !failed.empty()) {
      throw Error(fmt::format("shard {} failed {} times; the last task wrote {}",
                              failed.front() + 1, max_attempts,
                              folder_.last_messages(failed.front())));
    }
    return std::move(shards_);
  } catch (const std::runtime_error& failure) {
    if (shards_.reports().empty()) throw;
    folder_.keep();
    throw Error(
        fmt::format("{}\nThe reports that came in are kept in {}. There, `sbatch --array={} "
                    "task` runs the rest, and `joink-judge merge *.json` joins them.",
                    failure.what(), escape(folder_.path().string()), shard_numbers(unfinished())));
  }

 private:
  std::vector<std::size_t> unfinished() const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < attempts_.size(); ++index) {
      if (!shards_.is_finished(index)) indices.push_back(index);
    }
    return indices;
  }

  void tell(const std::string& line) {
    progress_.clear();
    print_message(line + "\n");
  }

  // A refusal of a later job must not end the tasks that are still at work.
  void submit(const std::vector<std::size_t>& indices) {
    const bool is_first = attempts_[indices.front()] == 0;
    for (const std::size_t index : indices) ++attempts_[index];
    const std::string numbers = shard_numbers(indices);
    try {
      tell(fmt::format("Submitted {} {} {}as job {}.", indices.size() == 1 ? "shard" : "shards",
                       numbers, is_first ? "" : "again ",
                       jobs_.submit(folder_.sbatch_arguments(numbers))));
    } catch (const Error& refusal) {
      if (is_first) throw;
      tell(refusal.what());
    }
  }

  void collect() {
    for (const std::filesystem::path& file : folder_.new_reports()) {
      std::optional<ShardReport> report;
      try {
        report = read_shard_report(file);
      } catch (const Error& damage) {
        tell(damage.what());
        continue;
      }
      const std::size_t index = report->shard.index;
      const bool is_news = !report->is_partial() && !shards_.is_finished(index);
      shards_.add(std::move(*report));
      if (!is_news) continue;
      tell(fmt::format("Shard {} finished on {}; {} of {} to go.", index + 1,
                       escape(shards_.reports().at(index).node.name), unfinished().size(),
                       attempts_.size()));
    }
  }

  // Collects reports until it is time to look at the queue. Returns false if none is to come.
  bool is_waiting() {
    const Seconds interval = std::clamp<Seconds>((steady_clock::now() - start_) / 20,
                                                 least_queue_interval, most_queue_interval);
    for (const auto end = steady_clock::now() + interval; steady_clock::now() < end;) {
      collect();
      const std::size_t left = unfinished().size();
      if (left == 0 || has_given_up_ || cli::interrupted()) return false;
      progress_.show(attempts_.size() - left, attempts_.size(), state_);
      std::this_thread::sleep_for(folder_interval);
    }
    return true;
  }

  // Tasks go on while the controller is away, so that is no reason to stop.
  std::optional<SlurmJobs::Queue> try_queue() try {
    return jobs_.queue();
  } catch (const Error& failure) {
    if (std::exchange(state_, failure.what()) != failure.what()) tell(state_ + "; still waiting");
    return std::nullopt;
  }

  void look_at_queue() {
    const std::optional<SlurmJobs::Queue> queue = try_queue();
    if (!queue) return;
    state_ = queue_text(*queue);
    tell_why_waiting(*queue);
    collect();  // A task may have ended since the folder was last read.
    std::vector<std::size_t> lost = unfinished();
    std::erase_if(lost, [&](std::size_t index) {
      return queue->contains(index + 1) || attempts_[index] == max_attempts;
    });
    if (!lost.empty()) submit(lost);
    has_given_up_ = lost.empty() && queue->empty();
  }

  // A wait for any other reason than a busy cluster may never end, and a log has no progress bar.
  void tell_why_waiting(const SlurmJobs::Queue& queue) {
    for (const auto& [number, reason] : queue) {
      if (told_reasons_.insert(reason).second) {
        tell(fmt::format("Shard {} is waiting; Slurm's reason is {}.", number, quote(reason, 200)));
      }
    }
  }

  static std::string queue_text(const SlurmJobs::Queue& queue) {
    std::size_t waiting = 0;
    std::string why;
    for (const auto& [number, reason] : queue) {
      if (!reason.empty() && waiting++ == 0) why = " (" + reason + ")";
    }
    return fmt::format("{} running, {} waiting{}", queue.size() - waiting, waiting, why);
  }

  // A task that is cancelled hands in what it had finished.
  void stop() {
    tell("Cancelling the jobs.");
    jobs_.cancel();
    for (const auto end = steady_clock::now() + time_to_hand_in; steady_clock::now() < end;) {
      if (try_queue().value_or(SlurmJobs::Queue()).empty()) break;
      std::this_thread::sleep_for(least_queue_interval / 2);
    }
    collect();
  }

  TaskFolder folder_;
  SlurmJobs jobs_;  // The jobs are cancelled before their folder goes.
  ShardSet shards_;
  std::vector<int> attempts_;
  bool has_given_up_ = false;
  std::string state_;
  std::set<std::string> told_reasons_ = {"", "None", "Priority", "Resources"};
  cli::Progress progress_;
  steady_clock::time_point start_ = steady_clock::now();
};

}  // namespace

ShardSet run_on_slurm(const SlurmRequest& request) { return SlurmRun(request).run(); }

}  // namespace joink::judge
