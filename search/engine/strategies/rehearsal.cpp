#include "search/engine/strategies/rehearsal.hpp"

#include "common/text/words.hpp"
#include "search/learn/limit_probe.hpp"

namespace joink::search {

MakeInput rehearsing(const State& state, const Hypothesis& hypothesis, Composition order) {
  constexpr int most_rehearsals = 12;
  constexpr Number tokens_of_rehearsal = 300;
  return [&dictionary = state.options.dictionary, &beliefs = hypothesis.beliefs,
          order = std::move(order)](Oracle& oracle, Random& random) {
    Composition styled = order;
    for (int tries = 0; tries < most_rehearsals && !styled.blueprint; ++tries) {
      const Composition small{
          .tokens = tokens_of_rehearsal,
          .rules = tries % 2 == 0 ? order.rules : with_special_rules(beliefs, random),
          .is_full = true,
          .blueprint = Blueprint{.seed = any_seed(random)}};
      const std::optional<std::string> input = compose(beliefs, small, dictionary, random);
      if (!input || oracle.refuses(*input)) continue;
      styled.rules = small.rules;
      styled.blueprint = small.blueprint;
    }
    return compose(beliefs, styled, dictionary, random);
  };
}

std::optional<std::string> refused_beginning(const Beliefs& beliefs, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random) {
  const auto beginning_with = [&](Number count) {
    Composition beginning = order;
    beginning.pinned_value = count;
    beginning.ends_at_pinned = true;
    return compose(beliefs, beginning, dictionary, random);
  };
  // Two messages give the same reason if they differ only in their numbers.
  const auto reason_against = [&](const std::string& input) {
    std::string reason = oracle.validate(input).reason;
    std::erase_if(reason, is_digit);
    return reason;
  };
  const std::optional<std::string> asked = beginning_with(order.pinned_value);
  const std::optional<std::string> absurd = beginning_with(absurd_count);
  const std::optional<std::string> known = beginning_with(beliefs.facts(*order.pinned).seen.high);
  if (!asked || !absurd || !known) return std::nullopt;
  const std::string reason = reason_against(*asked);
  return reason != reason_against(*known) && reason == reason_against(*absurd) ? asked
                                                                               : std::nullopt;
}

}  // namespace joink::search
