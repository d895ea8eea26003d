// Writes inputs up to the limits, as far as the budget of sizes allows.
#include "search/engine/strategies/rehearsal.hpp"
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_of_special_large_ones = 0.25;
constexpr double share_of_full_ones = 2.0 / 3;
constexpr double share_of_blueprints = 1.0 / 3;
constexpr double success_without_rehearsal = 0.6;

void plan_large_inputs(State& state, Plans& plans) {
  bool is_first = true;
  state.budget.plan_sizes(state.most_tokens, state.random, [&](Number tokens) {
    Hypothesis& hypothesis =
        std::exchange(is_first, false) ? state.learner->likeliest() : state.pick_hypothesis();
    const Beliefs& beliefs = hypothesis.beliefs;
    const bool is_special =
        state.options.can_validate && by_chance(share_of_special_large_ones, state.random);
    Composition order{
        .tokens = tokens,
        .rules = is_special ? with_special_rules(beliefs, state.random) : beliefs.rules_in_force(),
        .is_full = by_chance(share_of_full_ones, state.random)};
    const bool rehearses = hypothesis.success(Origin::Large) < success_without_rehearsal;
    if (!rehearses && by_chance(share_of_blueprints, state.random)) {
      order.blueprint = random_blueprint(beliefs.format(), state.random);
    }
    plans.push_back({.hypothesis = &hypothesis,
                     .origin = Origin::Large,
                     .make = (rehearses ? rehearsing : composing)(state, hypothesis, order)});
  });
}

}  // namespace

Strategy large_strategy() { return plan_large_inputs; }

}  // namespace joink::search
