// Where composed inputs of some size are seldom valid, this enlarges small valid ones. A way that
// has worked is tried again at a greater size, which also shows how far the counts go.
#include <utility>

#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr std::size_t urgent_ways_in_batch = 10;
constexpr std::size_t most_urgent_ways = 200;
constexpr std::size_t enough_ways = 20;
constexpr std::size_t most_kept_ways = 1000;
// Until then, composing has had no chance to show that it works.
constexpr std::size_t inputs_before_enlarging = 100;
constexpr Number first_tokens = 300;
constexpr Number growth_of_way = 8;

class Enlargements {
 public:
  void operator()(State& state, Plans& plans) {
    Hypothesis& hypothesis = state.learner->likeliest();
    if (state.tried < inputs_before_enlarging || state.focus != nullptr ||
        !hypothesis.fails_at_size()) {
      return;
    }
    if (!state.enlargements.empty() && !state.budget.is_deep_in_debt()) {
      plans.push_back(plan(state, hypothesis, larger_way(state)));
    }
    // A problem that no way suits is to spend little on them.
    const bool is_urgent =
        state.enlargements.size() < enough_ways && ways_tried_ < most_urgent_ways;
    const std::size_t new_ways = is_urgent ? urgent_ways_in_batch : 1;
    ways_tried_ += new_ways;
    for (std::size_t i = 0; i < new_ways; ++i) {
      plans.push_back(plan(state, hypothesis, {enlargement(state, state.random), first_tokens}));
    }
  }

 private:
  struct Way {
    Blueprint blueprint;
    Number tokens;
  };

  // If no way has just worked, an earlier one may go further under other guesses at the limits.
  Way larger_way(State& state) {
    std::optional<Way> way = std::exchange(promising_, std::nullopt);
    if (!way || way->tokens >= state.most_tokens) {
      way = {state.random.pick(state.enlargements), first_tokens};
      way->blueprint.special_seed = any_seed(state.random);
    }
    way->tokens = std::min(growth_of_way * way->tokens, state.most_tokens);
    return *way;
  }

  Plan plan(State& state, Hypothesis& hypothesis, const Way& way) {
    return {.hypothesis = &hypothesis,
            .make =
                [&state, &hypothesis, way](Oracle&, Random&) {
                  return compose_by(way.blueprint, way.tokens, hypothesis.beliefs,
                                    state.options.dictionary);
                },
            .learn = [this, &state, way](const Trial& trial) { learn(state, way, trial); }};
  }

  // An input that falls far short of its tokens has met a limit. Each size at which a way works
  // makes it likelier to be picked.
  void learn(State& state, const Way& way, const Trial& trial) {
    if (!trial.has_passed() || trial.input->size() < way.tokens) return;
    if (state.enlargements.size() < most_kept_ways) state.enlargements.push_back(way.blueprint);
    if (!promising_ || promising_->tokens < way.tokens) promising_ = way;
  }

  std::optional<Way> promising_;
  std::size_t ways_tried_ = 0;
};

}  // namespace

Strategy enlarge_strategy() { return Enlargements(); }

}  // namespace joink::search
