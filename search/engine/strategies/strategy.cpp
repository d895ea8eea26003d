#include "search/engine/strategies/strategy.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/generate/edit.hpp"
#include "search/generate/enlarge.hpp"

namespace joink::search {
namespace {

constexpr double share_of_blind_edits = 0.2;  // They are made only while the format is in doubt.
constexpr double share_of_enlargements = 0.5;
constexpr int questions_per_slow_try = 6;

}  // namespace

std::span<const StrategyRow> strategy_table() {
  static constexpr std::array rows = {
#define JOINK_STRATEGY(name, needs) StrategyRow{#name, Needs::needs, name##_strategy},
#include "search/engine/strategies/strategies.def"
#undef JOINK_STRATEGY
  };
  return rows;
}

bool StrategyRow::suits(const EngineOptions& options) const {
  switch (needs) {
    case Needs::Generators: return !options.generators.empty();
    case Needs::Examples: return true;
    case Needs::Validator: return options.can_validate;
    case Needs::Guesses: return options.can_validate && !options.constraints;
    default:
      return options.can_validate && options.has_answers && !options.slow.validator &&
             !options.slow.reference;
  }
}

void plan_places(State& state, Plans& plans, const std::function<double(const Hypothesis&)>& share,
                 const std::function<Plan(Hypothesis&)>& plan) {
  for (std::size_t place = 0; place < places_in_batch; ++place) {
    Hypothesis& hypothesis = state.pick_hypothesis();
    if (by_chance(share(hypothesis), state.random)) plans.push_back(plan(hypothesis));
  }
}

MakeInput composing(const State& state, const Hypothesis& hypothesis, Composition order) {
  return [&state, &hypothesis, order = std::move(order)](Oracle&, Random& random) {
    return compose(hypothesis.beliefs, order, state.options.dictionary, random);
  };
}

MakeInput editing(const State& state, const Hypothesis& hypothesis, const std::string& input) {
  return [&state, &hypothesis, &input](Oracle&, Random& random) -> std::optional<std::string> {
    if (!hypothesis.composes_well() && by_chance(share_of_blind_edits, random)) {
      return edit_blindly(input, random);
    }
    const std::optional<Document> document = read_document(hypothesis.beliefs.format(), input);
    if (!document) return std::nullopt;
    return edit_at_random(hypothesis.beliefs, *document, state.options.dictionary, random);
  };
}

Rules with_special_rules(const Beliefs& beliefs, Random& random) {
  std::vector<const Belief*> extra;
  for (const Belief& belief : beliefs.refuted()) {
    if (belief.rule->is_special_case(beliefs)) extra.push_back(&belief);
  }
  random.shuffle(extra);
  Rules rules = beliefs.rules_in_force();
  for (const Belief* belief : extra) {
    const bool joins = belief->rule->field == extra.front()->rule->field &&
                       !belief->is_positional && random.coin();
    if (belief == extra.front() || joins) rules.insert(rules.begin(), belief->rule.get());
  }
  return rules;
}

Blueprint enlargement(const State& state, Random& random) {
  const std::vector<std::string>& inputs = state.corpus.inputs();
  const std::size_t examples =
      std::clamp<std::size_t>(state.options.examples.size(), 1, inputs.size());
  return {.seed = any_seed(random),
          .special_seed = any_seed(random),
          .original = inputs[random.below(random.coin() ? examples : inputs.size())]};
}

Blueprint any_blueprint(State& state, Random& random) {
  const Hypothesis& hypothesis = state.learner->likeliest();
  if (!hypothesis.fails_at_size() || state.enlargements.empty() ||
      !by_chance(share_of_enlargements, random)) {
    return random_blueprint(hypothesis.beliefs.format(), random);
  }
  return random.one_in(4) ? enlargement(state, random) : random.pick(state.enlargements);
}

std::optional<std::string> compose_by(const Blueprint& blueprint, Number tokens,
                                      const Beliefs& beliefs, const Dictionary& dictionary) {
  if (!blueprint.original.empty()) return enlarged(blueprint, tokens, beliefs);
  Random special({blueprint.special_seed});
  Random random({blueprint.seed, 1});
  return compose(beliefs,
                 {.tokens = tokens,
                  .rules = blueprint.special_seed != 0 ? with_special_rules(beliefs, special)
                                                       : beliefs.rules_in_force(),
                  .blueprint = blueprint},
                 dictionary, random);
}

int questions_per_try(const State& state) {
  const bool is_early_or_slow = state.tried == 0 || state.most_tokens < small_tokens;
  return is_early_or_slow ? 0 : state.options.slow.submission ? questions_per_slow_try : 1;
}

}  // namespace joink::search
