#include "search/interview/interview.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/notation/print.hpp"
#include "constraints/rules/learning.hpp"
#include "search/interview/questions.hpp"
#include "search/learn/conclusion.hpp"

namespace joink::search {
namespace {

// Learning ends when so many batches in a row have taught nothing. It takes the larger number while
// the validator still refuses inputs that obey all that is believed.
constexpr int batches_to_settle = 10;
constexpr int batches_to_give_up = 40;
constexpr double share_for_small_inputs = 0.6;
constexpr double share_for_conclusion = 0.15;
constexpr std::size_t most_bytes_while_settling = 4000;
constexpr int inputs_to_confirm = 20;
constexpr Number most_tokens_to_confirm = 2000;

void ask_about_fields(const Interview& interview) {
  const std::vector<Field>& fields = interview.beliefs.format().fields;
  const auto ask = [&](auto question, auto concerns) {
    for (FieldId id = 0; id < fields.size() && interview.gate.has_time(); ++id) {
      if (concerns(fields[id].kind)) question(interview, id);
    }
  };
  const auto is_word = [](Field::Kind kind) { return kind == Field::Kind::Word; };
  const auto is_not_word = std::not_fn(is_word);
  ask(ask_for_words_and_letters, is_word);
  ask(ask_for_other_lengths, is_word);
  ask(ask_for_limits, is_not_word);
  ask(ask_for_limit_of_sum, is_not_word);
  ask(ask_for_decimals, [](Field::Kind kind) { return kind == Field::Kind::Numeric; });
}

// Draws inputs from the text itself, so that the comment is true of what the user reads.
std::string remark_on_refusals(const std::string& text, Oracle& validator, Random& random) try {
  const Beliefs printed = given_beliefs(parse_constraints(text, ""));
  for (int tries = 0; tries < inputs_to_confirm; ++tries) {
    const Number tokens = any_magnitude_in({1, most_tokens_to_confirm}, random);
    const std::optional<std::string> input =
        compose(printed, {tokens, printed.rules_in_force()}, {}, random);
    if (input && validator.refuses(*input)) {
      return "# guess: some rule is missing, since the validator refuses " + quote(*input) + "\n";
    }
  }
  return "";
} catch (const InputError&) {
  return "";
}

}  // namespace

void learn_until_settled(Engine& engine, Gate& gate) {
  std::size_t gains = 0;
  std::size_t surprises = 0;
  for (int idle = 0, calm = 0;
       idle < batches_to_give_up && calm < batches_to_settle && gate.has_time() &&
       gate.time_used() < share_for_small_inputs * gate.time_allowed();
       ++idle, ++calm) {
    engine.run_batch(gate, {.strategies = {"generators", "enlarge", "limits", "formats", "doubt",
                                           "compose", "edit"},
                            .most_bytes = most_bytes_while_settling});
    std::size_t gained = 0;
    std::size_t refused = 0;
    for (const auto& [name, tally] : gate.statistics()) {
      gained += tally.gains;
      if (name == "compose") refused = tally.tries - tally.valid;
    }
    if (std::exchange(gains, gained) != gained) idle = 0;
    if (std::exchange(surprises, gained + refused) != gained + refused) calm = 0;
  }
}

std::string interview(State& state, Oracle& validator, Gate& gate) {
  Beliefs& beliefs = state.learner->likeliest().beliefs;
  if (!state.options.can_validate) {
    const auto [format, guesses] = conclude(beliefs);
    return print_constraints(format, guesses);
  }
  bool was_hurried = gate.time_used() >= share_for_small_inputs * gate.time_allowed();
  const Seconds reserve = share_for_conclusion * gate.time_allowed();
  gate.allow(gate.time_allowed() - gate.time_used() - reserve);
  ask_about_fields({state, beliefs, validator, gate});
  was_hurried |= !gate.has_time();
  gate.allow(std::max(reserve, gate.time_allowed() - gate.time_used() + reserve));
  const auto [format, guesses] = conclude(beliefs, [&](const std::string& input) {
    return gate.has_time() ? std::optional(validator.refuses(input)) : std::nullopt;
  });
  was_hurried |= !gate.has_time();
  const std::string text = print_constraints(format, guesses);
  return text + remark_on_refusals(text, validator, state.random) +
         (was_hurried ? "# guess: the time ran out, so more --seconds may correct this\n" : "");
}

}  // namespace joink::search
