// Writes inputs with more structure than the problem asks for, such as a sorted array. One edit
// afterwards gives inputs that are nearly special, which shortcuts mistake for special.
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_of_special_cases = 0.16;
constexpr double share_of_near_misses = 1.0 / 3;

Plan plan_special_case(State& state, Hypothesis& hypothesis) {
  const Number tokens = state.draw_small_size();
  const MakeInput special =
      composing(state, hypothesis, {tokens, with_special_rules(hypothesis.beliefs, state.random)});
  const MakeInput plain =
      composing(state, hypothesis, {tokens, hypothesis.beliefs.rules_in_force()});
  return {&hypothesis, Origin::Special,
          [&state, &hypothesis, special, plain](Oracle& oracle, Random& random) {
            std::optional<std::string> input = special(oracle, random);
            if (!input) return plain(oracle, random);
            return by_chance(share_of_near_misses, random)
                       ? editing(state, hypothesis, *input)(oracle, random)
                       : input;
          }};
}

void plan_special_cases(State& state, Plans& plans) {
  plan_places(
      state, plans,
      [](const Hypothesis& hypothesis) {
        return share_of_special_cases * hypothesis.share_to_compose();
      },
      [&](Hypothesis& hypothesis) { return plan_special_case(state, hypothesis); });
}

}  // namespace

Strategy special_strategy() { return plan_special_cases; }

}  // namespace joink::search
