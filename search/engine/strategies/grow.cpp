// Lengthens a valid input step by step, and takes back each step that the validator refuses. That
// reaches long inputs under constraints that no rule describes.
#include "search/engine/strategies/strategy.hpp"
#include "search/generate/edit.hpp"

namespace joink::search {
namespace {

// These are the shares of a batch, for each question that the jury can afford.
constexpr double share_of_growth = 0.05;
constexpr double share_of_needless_growth = 0.005;
constexpr double success_of_long_inputs = 0.4;
constexpr int fewest_growth_steps = 4;
constexpr int most_growth_steps = 40;

std::string grown(std::string input, const Beliefs& beliefs, const Dictionary& dictionary,
                  Oracle& oracle, Random& random) {
  for (int steps = random.between(fewest_growth_steps, most_growth_steps); steps > 0; --steps) {
    const std::optional<Document> document = read_document(beliefs.format(), input);
    if (!document) break;
    std::string next =
        (random.one_in(4) ? edit_at_random : add_element)(beliefs, *document, dictionary, random);
    if (!oracle.refuses(next)) input = std::move(next);
  }
  return input;
}

void plan_growth(State& state, Plans& plans) {
  Hypothesis& hypothesis = state.learner->likeliest();
  const bool composes_long =
      hypothesis.composes_well() && hypothesis.success(Origin::Large) > success_of_long_inputs;
  const double share =
      questions_per_try(state) * (composes_long ? share_of_needless_growth : share_of_growth);
  for (std::size_t place = 0; place < places_in_batch; ++place) {
    if (!by_chance(share, state.random)) continue;
    plans.push_back(
        {.hypothesis = &hypothesis,
         .make =
             [&, &input = state.pick_input()](Oracle& oracle, Random& random) {
               return grown(input, hypothesis.beliefs, state.options.dictionary, oracle, random);
             },
         // The next steps are to start from where these have come.
         .learn =
             [&state](const Trial& trial) {
               if (!trial.is_repeat && !trial.observation.is_refused()) {
                 state.corpus.consider(*trial.input, Corpus::Worth::Instructive, state.random);
               }
             }});
  }
}

}  // namespace

Strategy grow_strategy() { return plan_growth; }

}  // namespace joink::search
