// Moves one number of a small input to where the answer changes, by bisection. Rounding errors and
// mistakes of one show only there.
#include <algorithm>
#include <cmath>

#include "search/document/document.hpp"
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr double share_of_thresholds =
    0.02;  // This holds for each question that the jury can afford.
constexpr Number largest_slider_input = 40;

// An input in which one number can vary.
struct Slider {
  Text text;
  Place place;
  const FieldFacts& facts;

  std::string at(Number value) {
    text[place.line][place.column] = facts.token_for(value);
    return join_text(text);
  }
};

// Returns a value on either side of a change of the answer, if there is one between the two.
Number bisect(Slider& slider, Number from, Number to, Oracle& oracle, Random& random) {
  const auto answer_at = [&](Number value) {
    const std::string input = slider.at(value);
    return oracle.refuses(input) ? std::nullopt : oracle.answer(input);
  };
  const std::optional<std::string> first = answer_at(from);
  if (!first) return from;
  if (answer_at(to).value_or(*first) == first) return to;
  // Where every step changes the answer, as in a sum, the first step already shows it.
  Number middle = from + (to > from ? 1 : -1);
  while (std::abs(to - from) > 1) {
    const std::optional<std::string> answer = answer_at(middle);
    if (!answer) break;
    (answer == first ? from : to) = middle;
    middle = from + std::trunc((to - from) / 2);
  }
  return random.coin() ? from : to;
}

std::string at_threshold(const std::string& input, const Beliefs& beliefs,
                         const Dictionary& dictionary, Oracle& oracle, Random& random) {
  const std::optional<Document> document = read_document(beliefs.format(), input);
  std::vector<FieldId> amounts;
  for (FieldId id = 0; document && id < document->values.size(); ++id) {
    const FieldFacts& facts = beliefs.facts(id);
    if (!facts.is_count && facts.decimals == 0 && !facts.seen.is_empty() &&
        !document->values[id].empty()) {
      amounts.push_back(id);
    }
  }
  if (amounts.empty()) return input;
  const FieldId field = random.pick(amounts);
  const Value value = random.pick(document->values[field]);
  Slider slider{document->text, value.place, beliefs.facts(field)};
  const Number far = NumberStyle(random).draw(slider.facts.seen, 0, 1, dictionary.numbers, random);
  return slider.at(bisect(slider, value.number, far, oracle, random));
}

void plan_thresholds(State& state, Plans& plans) {
  Hypothesis& hypothesis = state.learner->likeliest();
  for (std::size_t place = 0; place < places_in_batch; ++place) {
    if (!by_chance(questions_per_try(state) * share_of_thresholds, state.random)) continue;
    const MakeInput start = composing(state, hypothesis,
                                      {std::min(state.draw_small_size(), largest_slider_input),
                                       hypothesis.beliefs.rules_in_force()});
    plans.push_back({.hypothesis = &hypothesis, .make = [&, start](Oracle& oracle, Random& random) {
                       const std::optional<std::string> input = start(oracle, random);
                       return input ? at_threshold(*input, hypothesis.beliefs,
                                                   state.options.dictionary, oracle, random)
                                    : input;
                     }});
  }
}

}  // namespace

Strategy threshold_strategy() { return plan_thresholds; }

}  // namespace joink::search
