// Breaks a few doubtful rules on purpose, so that those which the validator does not mind are
// dropped.
#include <algorithm>
#include <array>

#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_while_in_doubt = 1.0 / 3;
constexpr double share_when_settled = 1.0 / 15;
constexpr double share_about_positions = 0.25;
constexpr Number largest_experiment = 60;

bool has_doubtful_rules(const Beliefs& beliefs) {
  return std::ranges::any_of(beliefs.held(), [](const Belief& belief) {
    return !belief.is_dormant() && belief.confidence < confidence::settled;
  });
}

// A rule seldom breaks alone, since others imply it. So the most doubtful one is set aside along
// with all, half or few of those that are about as doubtful. At times, all that is believed about
// the order of one field's values is set aside instead.
Rules without_doubtful_rules(Beliefs& beliefs, Random& random) {
  std::vector<Belief> shuffled = beliefs.held();
  std::erase_if(shuffled, std::mem_fn(&Belief::is_dormant));
  random.shuffle(shuffled);
  Rules rules = beliefs.rules_in_force();
  const auto set_aside = [&](const auto& is_chosen) {
    for (const Belief& belief : shuffled) {
      if (is_chosen(belief)) std::erase(rules, belief.rule.get());
    }
  };
  const auto positional = std::ranges::find_if(shuffled, &Belief::is_positional);
  if (positional != shuffled.end() && by_chance(share_about_positions, random)) {
    set_aside([&](const Belief& belief) {
      return belief.is_positional && belief.rule->field == positional->rule->field;
    });
  } else if (!shuffled.empty()) {
    const Belief& tested = *std::ranges::min_element(shuffled, {}, &Belief::confidence);
    const double threshold = tested.confidence + random.pick(std::array{0.1, 0.4, 0.8});
    const double share = random.pick(std::array{1.0, 1.0, 0.5, 0.2});
    const bool only_its_field = random.one_in(3);
    set_aside([&](const Belief& belief) {
      return &belief == &tested || (belief.confidence <= threshold &&
                                    (!only_its_field || belief.rule->field == tested.rule->field) &&
                                    by_chance(share, random));
    });
    beliefs.note_test_of(*tested.rule);
  }
  return rules;
}

void plan_experiments(State& state, Plans& plans) {
  plan_places(
      state, plans,
      [](const Hypothesis& hypothesis) {
        return has_doubtful_rules(hypothesis.beliefs) ? share_while_in_doubt : share_when_settled;
      },
      [&](Hypothesis& hypothesis) -> Plan {
        const Number tokens = std::min(state.draw_small_size(), largest_experiment);
        return {&hypothesis, Origin::Experiment,
                composing(state, hypothesis,
                          {tokens, without_doubtful_rules(hypothesis.beliefs, state.random)})};
      });
}

}  // namespace

Strategy doubt_strategy() { return plan_experiments; }

}  // namespace joink::search
