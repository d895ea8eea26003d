// What a search knows between two batches. Strategies plan from this, and it does not change until
// the whole batch has been tried.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/engine/corpus.hpp"
#include "search/engine/feedback/answer_kinds.hpp"
#include "search/engine/options.hpp"
#include "search/engine/size_budget.hpp"
#include "search/generate/blueprint.hpp"
#include "search/learn/learner.hpp"

namespace joink::search {

struct State {
  explicit State(EngineOptions given);

  // Learns from a valid input that no hypothesis has made.
  void add_example(const std::string& input, const Observation& observation = {});
  // Shows the observation to the feedback, and keeps the input if it is worth it. Returns whether
  // it was new or has taught something.
  bool consider(const std::string& input, const Observation& observation, bool has_taught);

  Hypothesis& pick_hypothesis();
  const std::string& pick_input();
  Number draw_small_size();  // It is in tokens.

  const EngineOptions options;
  Random random;
  std::optional<Learner> learner;  // There is none until there is a valid input to learn from.
  Corpus corpus;
  std::vector<Blueprint> enlargements;  // Each of these has given a valid input of some size.
  AnswerKinds answer_kinds;
  SizeBudget budget{options.slow.validator || options.slow.reference || options.slow.submission};
  std::size_t tried = 0;  // So many inputs that a hypothesis planned were made, or could not be.
  std::vector<std::string> warnings;

  // These hold for the batch that is being planned.
  Number most_tokens = 0;
  const std::string* focus = nullptr;  // Inputs are to be close to this one, or smaller.
  bool runs_probes = true;
};

}  // namespace joink::search
