// Writes small inputs that obey all that is believed.
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_of_plain_compositions = 0.64;

void plan_compositions(State& state, Plans& plans) {
  plan_places(
      state, plans,
      [](const Hypothesis& hypothesis) {
        return share_of_plain_compositions * hypothesis.share_to_compose();
      },
      [&](Hypothesis& hypothesis) -> Plan {
        return {&hypothesis, Origin::Composed,
                composing(state, hypothesis,
                          {state.draw_small_size(), hypothesis.beliefs.rules_in_force()})};
      });
}

}  // namespace

Strategy compose_strategy() { return plan_compositions; }

}  // namespace joink::search
