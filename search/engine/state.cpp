#include "search/engine/state.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/text/words.hpp"
#include "search/generate/compose.hpp"

namespace joink::search {

State::State(EngineOptions given) : options(std::move(given)), random({options.seed}) {
  if (options.constraints) {
    learner.emplace(*options.constraints);
    if (options.examples.empty()) {
      corpus.consider(any_input_of(learner->likeliest().beliefs, random), Corpus::Worth::New,
                      random);
    }
  } else if (!options.examples.empty()) {
    learner.emplace(options.examples, options.dictionary.words);
  }
  for (const std::string& example : options.examples) {
    corpus.consider(example, Corpus::Worth::New, random);
  }
}

void State::add_example(const std::string& input, const Observation& observation) {
  if (learner) {
    consider(input, observation, learner->add_example(input));
  } else {
    learner.emplace(std::vector{input}, options.dictionary.words);
    corpus.consider(input, Corpus::Worth::New, random);
  }
}

bool State::consider(const std::string& input, const Observation& observation, bool has_taught) {
  using enum Corpus::Worth;
  const bool is_new = input.size() <= small_bytes && answer_kinds.is_new(observation);
  corpus.consider(input, is_new ? New : has_taught ? Instructive : Plain, random);
  return is_new || has_taught;
}

Hypothesis& State::pick_hypothesis() {
  return options.can_validate ? learner->pick(random) : learner->likeliest();
}

const std::string& State::pick_input() { return focus != nullptr ? *focus : corpus.pick(random); }

Number State::draw_small_size() {
  constexpr std::array sizes = {6, 8, 10, 12, 14, 16, 20, 25, 30, 40, 60, 100, 150, 300, 600, 2000};
  if (focus == nullptr) return std::min<Number>(random.pick(sizes), most_tokens);
  return random.coin() ? draw_tokens(2, most_tokens + 2, random)
                       : size_in({2, std::ceil(most_tokens) + 2}, random);
}

}  // namespace joink::search
