// Where the submission is slower than the jury, this takes over most of the small inputs that the
// strategies before it have planned. It makes several of each, and tries the valid one whose kind
// of answer has been seen the least.
#include <limits>

#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_taken_over = 0.75;

MakeInput rarest_of(int candidates, const MakeInput& make, const AnswerKinds& kinds) {
  return [candidates, make, &kinds](Oracle& oracle, Random& random) {
    std::optional<std::string> best;
    int fewest_times = std::numeric_limits<int>::max();
    for (int i = 0; i < candidates && fewest_times > 0; ++i) {
      std::optional<std::string> input = make(oracle, random);
      if (!best) best = input;
      if (!input || oracle.refuses(*input)) continue;
      const std::optional<std::string> answer = oracle.answer(*input);
      if (!answer) return input;  // The search must learn of a fault of the reference.
      if (const int times = kinds.times_seen(*answer); times < fewest_times) {
        best = std::move(input);
        fewest_times = times;
      }
    }
    return best;
  };
}

void steer_towards_rare_answers(State& state, Plans& plans) {
  const int candidates = questions_per_try(state);
  for (Plan& plan : plans) {
    if (candidates <= 1 || !is_everyday(plan.origin) ||
        !by_chance(share_taken_over, state.random)) {
      continue;
    }
    plan.make = rarest_of(candidates, plan.make, state.answer_kinds);
    plan.strategy = "rare_answers";
  }
}

}  // namespace

Strategy rare_answers_strategy() { return steer_towards_rare_answers; }

}  // namespace joink::search
