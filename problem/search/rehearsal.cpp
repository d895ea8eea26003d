#include "problem/search/rehearsal.hpp"

#include <limits>

#include "common/text/words.hpp"
#include "problem/search/limit_probe.hpp"

namespace joink::problem {

std::optional<std::uint64_t> rehearse_styles(const InputModel& model, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random) {
  constexpr int most_rehearsals = 12;
  Composition small{.tokens = 300, .rules = order.rules, .is_full = true};
  for (int tries = 0; tries < most_rehearsals; ++tries) {
    small.style_seed = random.between(1, std::numeric_limits<int>::max());
    const std::optional<std::string> input = compose(model, small, dictionary, random);
    if (input && !oracle.objection(*input)) return small.style_seed;
  }
  return std::nullopt;
}

std::optional<std::string> refused_beginning(const InputModel& model, const Composition& order,
                                             const Dictionary& dictionary, Oracle& oracle,
                                             Random& random) {
  const auto beginning_with = [&](Number count) {
    Composition beginning = order;
    beginning.pinned_value = count;
    beginning.ends_at_pinned = true;
    return compose(model, beginning, dictionary, random);
  };
  // Two messages give the same reason if they differ only in their numbers.
  const auto reason_against = [&](const std::string& input) {
    std::string reason = oracle.objection(input).value_or("");
    std::erase_if(reason, is_digit);
    return reason;
  };
  const std::optional<std::string> asked = beginning_with(order.pinned_value);
  const std::optional<std::string> absurd = beginning_with(absurd_count);
  const std::optional<std::string> known = beginning_with(model.facts(*order.pinned).seen.high);
  if (!asked || !absurd || !known) return std::nullopt;
  const std::string reason = reason_against(*asked);
  return reason != reason_against(*known) && reason == reason_against(*absurd) ? asked
                                                                               : std::nullopt;
}

}  // namespace joink::problem
