#include "search/engine/gate.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/run/deadline.hpp"
#include "judge/program/run/warm_box.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_reason_bytes = 400;
constexpr double share_for_questions = 0.02;

// A reference can be far slower than its language suggests, and the making of one input may ask it
// many times. So after a while, every input is refused.
class BriefOracle : public Oracle {
 public:
  BriefOracle(Oracle& oracle, Seconds time) : oracle_(oracle), time_(time) {}

  Validation validate(const std::string& input) override {
    if (Clock::now() - start_ > time_) return {Validity::Invalid, "there is no time to ask"};
    return oracle_.validate(input);
  }

  std::optional<std::string> answer(const std::string& input) override {
    return oracle_.answer(input);
  }

 private:
  Oracle& oracle_;
  Seconds time_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

void Gate::allow(Seconds time, std::function<void()> on_input) {
  time_allowed_ = time;
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  on_input_ = std::move(on_input);
  counters_ = {};
  statistics_.clear();
  std::erase_if(tried_, [](const auto& entry) { return entry.second.has_failed; });
}

void Gate::off_the_clock(const std::function<void()>& work) {
  const Clock::time_point start = Clock::now();
  work();
  deadline_ += Clock::now() - start;
}

bool Gate::has_time() const { return !cli::interrupted() && Clock::now() < deadline_; }

Tally& Gate::tally_of(std::string_view source) {
  const auto known = statistics_.find(source);
  return known != statistics_.end() ? known->second : statistics_[std::string(source)];
}

Observation Gate::observe(const std::string& input, Steps steps, Examiner& examiner) {
  Validation validation{steps == Steps::Run ? Validity::Valid : Validity::Unknown};
  if (steps == Steps::Validate || steps == Steps::ValidateAndRun) {
    validation = examiner.validate(input);
  }
  if (steps == Steps::Validate || validation.validity == Validity::Invalid) {
    return {std::move(validation)};
  }
  Observation observation = examiner.examine(input);
  if (steps == Steps::RunAndValidateFailure && observation.failure) {
    validation = examiner.validate(input);
  }
  observation.validation = std::move(validation);
  if (observation.is_refused()) observation.failure.reset();
  return observation;
}

void Gate::confirm(const std::string& input, Steps steps, Examiner& examiner,
                   Observation& observation) {
  const bool is_settled = steps == Steps::Run ||
                          (steps == Steps::ValidateAndRun && !judge::suits_warm_run(input.size()));
  Validation validation = is_settled ? observation.validation : examiner.validate_afresh(input);
  if (validation.validity == Validity::Invalid) {
    observation = {};
  } else if (observation.start == Start::Warm) {
    observation = examiner.examine_afresh(input);
  }
  if (observation.failure) {
    observation.failure->is_validated = validation.validity == Validity::Valid;
  }
  observation.validation = std::move(validation);
}

// The look into the memory only saves work. Whether an input is a repeat is settled in order.
Gate::Attempt Gate::attempt(const Batch& batch, std::size_t index, Examiner& examiner) {
  const Clock::time_point start = Clock::now();
  BriefOracle oracle(examiner, share_for_questions * time_allowed_);
  Attempt attempt{batch.candidate(index, oracle)};
  if (const std::optional<std::string>& input = attempt.candidate.input) {
    attempt.hash = std::hash<std::string>()(*input);
    std::unique_lock lock(mutex_);
    const bool is_known = tried_.contains(attempt.hash);
    lock.unlock();
    Observation& observation = attempt.observation;
    const auto is_wanted = [&] {
      return observation.failure && (!batch.is_wanted || batch.is_wanted(*observation.failure));
    };
    if (!is_known) observation = observe(*input, attempt.candidate.steps, examiner);
    if (is_wanted()) confirm(*input, attempt.candidate.steps, examiner, observation);
    attempt.is_wanted = is_wanted();
  }
  attempt.time = Clock::now() - start;
  return attempt;
}

void Gate::count(const Observation& observation, Steps steps) {
  if (observation.failure || steps == Steps::Validate) return;
  ++(observation.is_refused()                ? counters_.refused
     : steps == Steps::RunAndValidateFailure ? counters_.unchecked
                                             : counters_.passed);
  counters_.vacuous += observation.is_vacuous ? 1 : 0;
  counters_.unanswered += observation.is_unanswered ? 1 : 0;
}

void Gate::settle(const Batch& batch, Attempt attempt) {
  const bool is_wanted = attempt.is_wanted;
  const Steps steps = attempt.candidate.steps;
  Trial trial{.input = std::move(attempt.candidate.input),
              .observation = std::move(attempt.observation),
              .time = attempt.time};
  Observation& observation = trial.observation;
  Tally& tally = tally_of(attempt.candidate.source);
  tally.time += attempt.time;
  if (const auto known = tried_.find(attempt.hash);
      trial.input && known != tried_.end() && !is_wanted) {
    trial.is_repeat = true;
    observation = {known->second.validation};
  } else if (trial.input) {
    ++tally.tries;
    tally.valid += observation.validation.validity == Validity::Valid ? 1 : 0;
    tally.gains += is_wanted ? 1 : 0;
    count(observation, steps);
    const bool is_complete =
        steps == Steps::Run || steps == Steps::ValidateAndRun || observation.is_refused();
    const auto& [validity, reason] = observation.validation;
    if (is_complete && !is_wanted) {
      tried_[attempt.hash] = {{validity, reason.substr(0, most_reason_bytes)},
                              observation.failure.has_value()};
    }
  }
  if (batch.on_trial) batch.on_trial(std::move(trial));
}

// An input that is taken is run to its end, so those before a failure have all been tried. With
// more jobs, inputs after it may have been tried too. They are never settled, and leave no trace.
Sweep Gate::sweep(const Batch& batch) {
  std::atomic<std::size_t> next_job = 0;
  std::atomic<std::size_t> next_index = 0;
  std::atomic<std::size_t> end = batch.count;
  std::map<std::size_t, Attempt> waiting;
  Sweep sweep;
  const auto hand_in = [&](std::size_t index, Attempt&& attempt) {
    const std::scoped_lock lock(mutex_);
    if (attempt.is_wanted) end = std::min(end.load(), index);
    waiting.try_emplace(index, std::move(attempt));
    while (!sweep.failure && waiting.contains(sweep.tried)) {
      Attempt due = std::move(waiting.extract(sweep.tried).mapped());
      if (due.is_wanted) sweep.failure = due.observation.failure;
      sweep.tried += due.is_wanted ? 0 : 1;
      settle(batch, std::move(due));
    }
  };
  judge::on_threads(std::min(examiners_.size(), batch.count), [&](const std::atomic<bool>& failed) {
    Examiner& examiner = *examiners_[next_job++];
    const judge::Deadline deadline(deadline_);
    try {
      for (std::size_t index = 0; !failed && has_time() && (index = next_index++) < end;) {
        if (on_input_) on_input_();
        hand_in(index, attempt(batch, index, examiner));
      }
    } catch (const judge::Overdue& program) {
      const std::scoped_lock lock(mutex_);
      counters_.overdue.emplace(program.what());
    } catch (const cli::Interrupted&) {
      return;
    }
  });
  // An earlier input may have been cut short, and a failure is not lost to that.
  for (auto& [index, attempt] : waiting) {
    if (!sweep.failure && attempt.is_wanted) sweep.failure = std::move(attempt.observation.failure);
  }
  return sweep;
}

}  // namespace joink::search
