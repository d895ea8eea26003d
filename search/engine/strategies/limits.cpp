// Asks the validator how far each field goes, with one question for each limit in a batch.
#include <algorithm>
#include <cmath>
#include <map>

#include "search/document/document.hpp"
#include "search/engine/strategies/rehearsal.hpp"
#include "search/engine/strategies/strategy.hpp"
#include "search/learn/limit_probe.hpp"

namespace joink::search {
namespace {

constexpr Number tokens_of_probe = 20;
constexpr Number largest_lucky_count =
    30;  // Up to here, an input is often valid without a rehearsal.
constexpr Number largest_quick_count = 5000;
constexpr Number largest_count_while_shrinking = 10;
constexpr int most_steps_to_allowed = 400;
constexpr int tries_to_find_field = 8;

// A limit is probed with a value that has no other fault: an even one, say, or a prime.
Number allowed_near(const Beliefs& beliefs, FieldId field, Number value, int direction) {
  Values values;
  beliefs.format().make_room_in(values);
  const auto objects = [&](const Belief& belief) {
    const Rule& rule = *belief.rule;
    return rule.field == field && rule.is_local && belief.confidence >= confidence::likely &&
           !rule.admits(values, {});
  };
  for (int step = 0; step < most_steps_to_allowed; ++step) {
    values.latest[field].number = exact_of(value + direction * step, beliefs.facts(field).decimals);
    if (std::ranges::none_of(beliefs.held(), objects)) return value + direction * step;
  }
  return value;
}

std::vector<LimitProbe> probes_for(const Beliefs& beliefs) {
  using enum LimitProbe::Method;
  std::vector<LimitProbe> probes;
  const std::vector<Field>& fields = beliefs.format().fields;
  for (FieldId id = 0; id < fields.size(); ++id) {
    if (fields[id].kind == Field::Kind::Word) continue;
    const FieldFacts& facts = beliefs.facts(id);
    // The number of vertices of a connected graph counts nothing, and yet cannot change alone.
    bool is_tied = false;
    for (FieldId other = 0; facts.is_single && other < fields.size(); ++other) {
      is_tied |= beliefs.is_bounded_by(other, id);
    }
    for (const bool upwards : {true, false}) {
      if (!facts.is_count) probes.emplace_back(id, upwards, Edit);
      if (facts.is_count || is_tied) probes.emplace_back(id, upwards, Compose);
    }
  }
  return probes;
}

// Replaces the field's most extreme value in an input of the corpus, which keeps any order.
MakeInput with_extreme(const State& state, const Beliefs& beliefs, const LimitProbe& probe,
                       Number value) {
  return [&inputs = state.corpus.inputs(), &beliefs, &probe, value](
             Oracle&, Random& random) -> std::optional<std::string> {
    for (int tries = 0; tries < tries_to_find_field; ++tries) {
      std::optional<Document> document =
          read_document(beliefs.format(), inputs[random.below(inputs.size())]);
      if (!document || document->values[probe.field()].empty()) continue;
      const auto [least, most] =
          std::ranges::minmax_element(document->values[probe.field()], {}, &Value::number);
      const Place place = (probe.goes_upwards() ? most : least)->place;
      document->text[place.line][place.column] = beliefs.facts(probe.field()).token_for(value);
      return join_text(document->text);
    }
    return std::nullopt;
  };
}

MakeInput around_value(const State& state, const Hypothesis& hypothesis, FieldId field,
                       Number value) {
  const Beliefs& beliefs = hypothesis.beliefs;
  const Composition order{.tokens = tokens_of_probe,
                          .rules = beliefs.rules_in_force(),
                          .pinned = field,
                          .pinned_value = value};
  const bool rehearses = value > largest_lucky_count && !hypothesis.composes_well();
  MakeInput whole = (rehearses ? rehearsing : composing)(state, hypothesis, order);
  if (value <= largest_quick_count || beliefs.format().fields[field].kind != Field::Kind::Numeric) {
    return whole;
  }
  return [&state, &beliefs, order, whole](Oracle& oracle, Random& random) {
    auto refused = refused_beginning(beliefs, order, state.options.dictionary, oracle, random);
    return refused ? refused : whole(oracle, random);
  };
}

void learn_limit(Beliefs& beliefs, LimitProbe& probe, Number value, const Trial& trial) {
  if (trial.input && !trial.observation.is_refused()) return;
  probe.note_refusal(value, trial.observation.validation.reason);
  if (!trial.input || !probe.is_neighbour(beliefs, value)) return;
  if (const auto broken = beliefs.broken_by(*trial.input); broken && broken->empty()) {
    FieldFacts& facts = beliefs.facts(probe.field());
    (probe.goes_upwards() ? facts.high_is_limit : facts.low_is_limit) = true;
  }
}

Plan plan_question(const State& state, Hypothesis& hypothesis, LimitProbe& probe,
                   LimitProbe::Question question) {
  Beliefs& beliefs = hypothesis.beliefs;
  const Number value =
      allowed_near(beliefs, probe.field(), question.value, probe.goes_upwards() ? -1 : 1);
  return {.hypothesis = &hypothesis,
          .origin = Origin::Probe,
          .make = question.method == LimitProbe::Method::Edit
                      ? with_extreme(state, beliefs, probe, value)
                      : around_value(state, hypothesis, probe.field(), value),
          .steps = state.focus != nullptr || !state.runs_probes ? Steps::Validate
                                                                : Steps::ValidateAndRun,
          .learn = [&beliefs, &probe, question](const Trial& trial) {
            learn_limit(beliefs, probe, question.value, trial);
          }};
}

int digits_of_ranges(const Beliefs& beliefs) {
  int digits = 0;
  for (FieldId id = 0; id < beliefs.format().fields.size(); ++id) {
    digits += static_cast<int>(std::log10(std::max<Number>(beliefs.facts(id).seen.high, 1)));
  }
  return digits;
}

class LimitQuestions {
 public:
  void operator()(State& state, Plans& plans) {
    // The first batch leaves the limits alone, since a reference may be slow at them.
    if (state.tried == 0 && state.focus == nullptr) return;
    // A probe can be misled by a refusal that had another cause.
    if (state.focus == nullptr && second_looks_.is_due(state)) probings_.clear();
    const Number largest_count = state.focus != nullptr           ? largest_count_while_shrinking
                                 : state.budget.is_deep_in_debt() ? medium_tokens
                                                                  : state.most_tokens;
    // Only these questions can free an untried format from the limits of the examples.
    Hypothesis& hypothesis = *state.learner->by_weight().front();
    for (LimitProbe& probe : probes_of(hypothesis)) {
      LimitProbe ahead = probe;
      const std::optional<LimitProbe::Question> question = ahead.next(hypothesis.beliefs);
      const bool must_wait = question && question->method == LimitProbe::Method::Compose &&
                             question->value > largest_count &&
                             question->value <= most_made_up_bytes;
      if (must_wait) continue;
      probe = std::move(ahead);
      if (question) plans.push_back(plan_question(state, hypothesis, probe, *question));
    }
  }

 private:
  struct Probing {
    std::vector<LimitProbe> probes;
    int digits = 0;  // The fields' highest values had so many in all when the probes began.
  };

  // One field may need room in another, as many corners do in the plane. So a probe that ended
  // without a limit starts again when the ranges have grown.
  std::vector<LimitProbe>& probes_of(const Hypothesis& hypothesis) {
    const Beliefs& beliefs = hypothesis.beliefs;
    auto& [probes, digits] = probings_[hypothesis.id];
    const int digits_now = digits_of_ranges(beliefs);
    if (probes.empty()) {
      probes = probes_for(beliefs);
      digits = digits_now;
    }
    if (digits_now <= digits + 1 || !std::ranges::all_of(probes, &LimitProbe::has_ended)) {
      return probes;
    }
    digits = digits_now;
    for (LimitProbe& probe : probes) {
      if (probe.goes_upwards() && !beliefs.facts(probe.field()).high_is_limit) probe.start_again();
    }
    return probes;
  }

  SecondLooks second_looks_;
  std::map<std::size_t, Probing> probings_;  // The keys are the ids of hypotheses.
};

}  // namespace

Strategy limits_strategy() { return LimitQuestions(); }

}  // namespace joink::search
