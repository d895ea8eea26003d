#include "problem/programs/shrink_loop.hpp"

#include <mutex>
#include <unordered_set>

#include "common/text/words.hpp"
#include "problem/shrink/reduce.hpp"

namespace joink::problem {
namespace {

constexpr int most_probing_rounds = 10;
constexpr int few_batches = 3;
constexpr int many_batches = 16;
constexpr std::size_t short_bytes = 100;
constexpr std::size_t large_bytes = 1000;

// Steps that only tidy an input could otherwise go on for very long.
constexpr int most_steps_at_one_size = 40;

// After a number's first two digits, it only matters which are 0. So rounding a long number makes
// an input tidier, and taking one from it seldom does.
std::string roughly(std::string input) {
  int digits = 0;
  for (char& c : input) {
    digits = is_digit(c) ? digits + 1 : 0;
    if (digits > 2 && c != '0') c = '9';
  }
  return input;
}

class ShrinkLoop {
 public:
  ShrinkLoop(Tester& tester, bool has_validator, BatchRunner& batches, Failure failure,
             const OnSmaller& on_smaller)
      : tester_(tester),
        has_validator_(has_validator),
        batches_(batches),
        best_(std::move(failure)),
        on_smaller_(on_smaller) {}

  const Failure& best() const { return best_; }

  // Runs the batches that `make_batch` plans until `patience` in a row find nothing smaller, or, if
  // `only_once`, until one does. Returns whether any did.
  bool search(const std::function<Batch()>& make_batch, int patience, bool only_once) {
    bool has_improved = false;
    for (int fruitless = 0;
         fruitless < patience && tester_.has_time() && !(only_once && has_improved); ++fruitless) {
      Batch batch = make_batch();
      batch.is_worth_trying = [&](const std::string& input) { return is_progress(input); };
      batch.is_wanted = [&](const Failure& failure) {
        return failure.kind == best_.kind && is_progress(failure.input);
      };
      BatchResult result = batches_.run(tester_, batch);
      if (!result.failure) continue;
      keep(std::move(*result.failure));
      has_improved = true;
      fruitless = 0;
    }
    return has_improved;
  }

  // With the limits known, a few large values can take the place of many small ones.
  void learn_limits() {
    for (int round = 0; has_validator_ && round < most_probing_rounds && tester_.has_time();
         ++round) {
      batches_.run(tester_, {.proposals = batches_.explorer()->propose_probes(10),
                             .steps = Steps::Validate});
    }
  }

  void reduce_best(Grain finest) {
    if (has_validator_) batches_.add_example(best_.input);
    reduce(best_.input, batches_.explorer()->models(), finest,
           [&](const Pass& pass, std::size_t first) { return try_pass(pass, first); });
  }

 private:
  bool is_progress(const std::string& input) const {
    if (input.size() != best_.input.size()) return input.size() < best_.input.size();
    return steps_at_this_size_ < most_steps_at_one_size && roughly(input) < roughly(best_.input);
  }

  void keep(Failure failure) {
    steps_at_this_size_ = failure.input.size() == best_.input.size() ? steps_at_this_size_ + 1 : 0;
    best_ = std::move(failure);
    on_smaller_(best_);
  }

  std::optional<std::pair<std::size_t, std::string>> try_pass(const Pass& pass, std::size_t first) {
    const auto is_alike = [&](const Failure& failure) { return failure.kind == best_.kind; };
    std::vector<std::size_t> hashes(pass.count);
    const auto candidate = [&](std::size_t index, Oracle&) {
      std::optional<std::string> input = pass.candidate(first + index);
      if (!input || !is_progress(*input)) return std::optional<std::string>();
      hashes[index] = std::hash<std::string>()(*input);
      if (!has_validator_ && !batches_.explorer()->is_plausible(*input)) input.reset();
      const std::scoped_lock lock(mutex_);
      return useless_.contains(hashes[index]) ? std::nullopt : input;
    };
    const auto remember = [&](std::size_t index, const Trial& trial) {
      const std::scoped_lock lock(mutex_);
      if (!trial.failure || !is_alike(*trial.failure)) useless_.insert(hashes[index]);
    };
    Sweep sweep = tester_.sweep({.count = pass.count - std::min(first, pass.count),
                                 .input = candidate,
                                 .is_wanted = is_alike,
                                 .steps = Steps::ValidateAndJudge,
                                 .on_trial = remember});
    if (!sweep.failure) return std::nullopt;
    sweep.failure->is_validated = has_validator_;
    keep(std::move(*sweep.failure));
    return std::pair(first + sweep.inputs, best_.input);
  }

  Tester& tester_;
  bool has_validator_;
  BatchRunner& batches_;
  Failure best_;
  int steps_at_this_size_ = 0;
  const OnSmaller& on_smaller_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> useless_;  // It holds the hashes of inputs tried in vain.
};

}  // namespace

Failure shrink_input(Tester& tester, const ProblemPrograms& programs, Generators& generators,
                     BatchRunner& batches, const Failure& failure, const OnSmaller& on_smaller) {
  ShrinkLoop loop(tester, programs.has_validator(), batches, failure, on_smaller);
  if (!programs.has_validator() && !generators.empty()) {
    // A generator's inputs are seldom tiny, so most of the time is left for editing.
    const auto end = std::chrono::steady_clock::now() + tester.time_allowed() / 3;
    const auto more_generated = [&] {
      return Batch{.generator_commands =
                       generators.choose(std::chrono::steady_clock::now() < end ? 24 : 0)};
    };
    loop.search(more_generated, many_batches, false);
  }
  const auto smaller_inputs = [&] {
    return Batch{.proposals = batches.explorer()->propose_smaller(loop.best().input)};
  };
  const auto descend = [&](Grain finest, int patience) {
    do {
      loop.reduce_best(finest);
    } while (loop.search(smaller_inputs, patience, true));
  };
  if (failure.is_validated && !programs.has_validator()) batches.add_example(failure.input);
  // The quick steps come first, and may spare the slow ones most of their work.
  descend(Grain::Coarse, few_batches);
  if (failure.is_validated && loop.best().input.size() > short_bytes) loop.learn_limits();
  if (loop.best().input.size() < large_bytes) descend(Grain::Medium, few_batches);
  if (failure.is_validated) loop.learn_limits();
  descend(Grain::Fine, many_batches);
  return loop.best();
}

}  // namespace joink::problem
