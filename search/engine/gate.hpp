// Every run of a search passes this gate. It owns the jobs, the clock, the memory of tried inputs
// and the counters. It tries a batch of inputs in parallel and takes the results in order, so what
// it reports does not depend on the number of jobs. A failure that it returns has been seen in
// fresh runs.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "search/engine/observation.hpp"

namespace joink::search {

using Clock = std::chrono::steady_clock;

// What is done with an input. One that is known to be valid need not be validated, and one that is
// likely to be valid only if a program fails on it.
enum class Steps { Run, ValidateAndRun, RunAndValidateFailure, Validate };

struct Candidate {
  std::optional<std::string> input;  // Without one, nothing is tried.
  std::string_view source;           // The name of the strategy or the pass that made it.
  Steps steps = Steps::ValidateAndRun;
};

struct Trial {
  std::optional<std::string> input;
  Observation observation;
  bool is_repeat = false;  // The input was tried before, and only its validation is remembered.
  Seconds time{};          // Making and trying it took so long.

  bool has_passed() const {
    return input && !is_repeat && !observation.is_refused() && !observation.failure;
  }
};

struct Batch {
  std::size_t count = 0;
  // Any thread may call this, and does so only when the input is needed.
  std::function<Candidate(std::size_t index, Oracle&)> candidate;
  std::function<bool(const Failure&)> is_wanted;  // Without this, every failure is wanted.
  // It is called in order, up to the first wanted failure.
  std::function<void(Trial)> on_trial;
};

struct Sweep {
  std::optional<Failure> failure;
  std::size_t tried = 0;  // So many candidates came before the failure, or before the end.
};

// What one strategy or one shrinking pass has done.
struct Tally {
  std::size_t tries = 0;
  std::size_t valid = 0;
  std::size_t gains = 0;  // So many of its inputs were wanted failures, or taught something new.
  Seconds time{};         // This is summed over the jobs.
};

using Statistics = std::map<std::string, Tally, std::less<>>;

// These count different inputs.
struct Counters {
  std::size_t passed = 0;
  std::size_t refused = 0;
  std::size_t unchecked = 0;      // These passed, and were not shown to the validator.
  std::size_t vacuous = 0;        // So many of those that passed had empty outputs.
  std::size_t unanswered = 0;     // So many of them had no answer.
  std::set<std::string> overdue;  // These programs of the jury's were stopped at the deadline.
};

class Gate {
 public:
  explicit Gate(std::vector<std::unique_ptr<Examiner>> examiners)
      : examiners_(std::move(examiners)) {}

  // Gives the sweeps this much time from now, and starts the counters and the statistics afresh.
  // `on_input` is called from any thread, before each input.
  void allow(Seconds time, std::function<void()> on_input = nullptr);
  Seconds time_allowed() const { return time_allowed_; }
  Seconds time_used() const { return time_allowed_ - (deadline_ - Clock::now()); }
  // Does some work, such as compiling, that is not charged to the time allowed.
  void off_the_clock(const std::function<void()>& work);
  bool has_time() const;  // This turns false when the time is up, and at Ctrl-C.

  // Tries the candidates until one gives a wanted failure, or there is no more time.
  Sweep sweep(const Batch& batch);
  // Runs one input afresh, whatever time is left. Throws cli::Interrupted.
  Observation rerun(const std::string& input) { return examiners_.front()->examine_afresh(input); }

  Oracle& oracle() { return *examiners_.front(); }  // It may be asked between sweeps.

  std::size_t jobs() const { return examiners_.size(); }
  void credit(std::string_view source) { ++tally_of(source).gains; }
  const Counters& counters() const { return counters_; }
  const Statistics& statistics() const { return statistics_; }

 private:
  struct Attempt {
    Candidate candidate;
    std::size_t hash = 0;
    Observation observation;
    Seconds time{};
    bool is_wanted = false;  // It is a failure that ends the sweep.
  };

  struct Remembered {
    Validation validation;
    bool has_failed = false;  // The failure was not wanted then, and may be later.
  };

  Attempt attempt(const Batch& batch, std::size_t index, Examiner& examiner);
  static Observation observe(const std::string& input, Steps steps, Examiner& examiner);
  static void confirm(const std::string& input, Steps steps, Examiner& examiner,
                      Observation& observation);
  void settle(const Batch& batch, Attempt attempt);
  void count(const Observation& observation, Steps steps);
  Tally& tally_of(std::string_view source);

  std::vector<std::unique_ptr<Examiner>> examiners_;
  Seconds time_allowed_{};
  Clock::time_point deadline_;
  std::function<void()> on_input_;

  std::mutex mutex_;                                   // It guards what follows during a sweep.
  std::unordered_map<std::size_t, Remembered> tried_;  // The keys are the hashes of inputs.
  Counters counters_;
  Statistics statistics_;
};

}  // namespace joink::search
