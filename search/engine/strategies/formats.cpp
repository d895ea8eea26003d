// Challenges a format that may fit the examples only by chance. The formats take turns to raise a
// count, and if that is valid, it refutes most of the others.
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr std::size_t challenges_in_batch = 8;
constexpr std::size_t most_challenges = 64;
constexpr Number tokens_of_challenge = 30;
constexpr Number largest_doubtful_count = 9;

Composition with_higher_count(const Beliefs& beliefs, Random& random) {
  Composition order{tokens_of_challenge, beliefs.rules_in_force()};
  std::vector<FieldId> counts;
  for (FieldId id = 0; id < beliefs.format().fields.size(); ++id) {
    const FieldFacts& facts = beliefs.facts(id);
    if (facts.is_count && !facts.seen.is_empty() && facts.seen.high <= largest_doubtful_count) {
      counts.push_back(id);
    }
  }
  if (counts.empty()) return order;
  order.pinned = random.pick(counts);
  order.pinned_value = beliefs.facts(*order.pinned).seen.high + 1;
  return order;
}

class FormatChallenges {
 public:
  void operator()(State& state, Plans& plans) {
    if (state.tried == 0) return;
    Learner& learner = *state.learner;
    if (second_looks_.is_due(state) && !learner.likeliest().is_proven()) {
      learner.infer_again_with(state.corpus.inputs().back());
    }
    if (!learner.likeliest().is_stuck()) return;
    const std::vector<Hypothesis*> all = learner.by_weight();
    for (std::size_t i = 0; i < challenges_in_batch && challenges_ < most_challenges; ++i) {
      Hypothesis& challenger = *all[challenges_++ % all.size()];
      plans.push_back(
          {&challenger, Origin::Experiment,
           composing(state, challenger, with_higher_count(challenger.beliefs, state.random))});
    }
  }

 private:
  SecondLooks second_looks_;
  std::size_t challenges_ = 0;
};

}  // namespace

Strategy formats_strategy() { return FormatChallenges(); }

}  // namespace joink::search
