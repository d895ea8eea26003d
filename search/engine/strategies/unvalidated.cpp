// Where the validator is the slow program, this repeats those plans of the batch whose inputs are
// likely to be valid. The validator sees the further inputs only if a program fails on them.
#include <array>

#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

// A solution may hang on an input that is not valid. If one batch loses this share of all the time
// in that way, the validator comes first again.
constexpr double share_of_time_lost = 1.0 / 6;
// So many times each plan is repeated, where none, one or both of the solutions start slowly.
constexpr std::array repeats_by_slow_solutions = {7, 1, 0};

class UnvalidatedRepeats {
 public:
  void operator()(State& state, Plans& plans) {
    const auto [validator, reference, submission] = state.options.slow;
    has_given_up_ |= std::exchange(time_lost_, {}) > share_of_time_lost * state.time_allowed;
    if (!validator || !state.options.has_answers || has_given_up_) return;
    const int repeats = repeats_by_slow_solutions.at((reference ? 1 : 0) + (submission ? 1 : 0));
    const std::size_t planned = plans.size();
    for (int round = 0; round < repeats; ++round) {
      for (std::size_t i = 0; i < planned; ++i) {
        Plan plan = plans[i];
        const bool is_medium =
            plan.origin == Origin::Large && plan.tokens <= medium_tokens && round < 2;
        if (!(is_everyday(plan.origin) || is_medium) || !plan.hypothesis->can_trust(plan.origin)) {
          continue;
        }
        plan.steps = Steps::RunAndValidateFailure;
        plan.learn = [this](const Trial& trial) { time_lost_ += trial.time; };
        plans.push_back(std::move(plan));
      }
    }
  }

 private:
  Seconds time_lost_{};
  bool has_given_up_ = false;
};

}  // namespace

Strategy unvalidated_strategy() { return UnvalidatedRepeats(); }

}  // namespace joink::search
