// Edits valid inputs. That keeps most of what makes them valid, even where no rule describes it.
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_of_edits = 0.8;

void plan_edits(State& state, Plans& plans) {
  plan_places(
      state, plans,
      [](const Hypothesis& hypothesis) {
        return share_of_edits * (1 - hypothesis.share_to_compose());
      },
      [&](Hypothesis& hypothesis) -> Plan {
        return {&hypothesis, Origin::Edited, editing(state, hypothesis, state.pick_input())};
      });
}

}  // namespace

Strategy edit_strategy() { return plan_edits; }

}  // namespace joink::search
