// The part of hypothesis.hpp that plans the questions about each field's limits.
#include <algorithm>

#include "problem/search/hypothesis.hpp"

namespace joink::problem {
namespace {

// Up to this count, an input is often valid by luck, and needs no rehearsal.
constexpr Number largest_lucky_count = 30;

// A limit is probed with a value that has no other fault: an even one, say, or a prime.
Number allowed_near(const InputModel& model, FieldId field, Number value, int direction) {
  constexpr int most_steps = 400;
  for (int step = 0; step < most_steps; ++step) {
    const Number near = value + direction * step;
    if (std::ranges::all_of(model.rules(), [&](const Rule& rule) {
          return rule.field != field || rule.confidence < 1 || allows(rule, near);
        })) {
      return near;
    }
  }
  return value;
}

}  // namespace

void Hypothesis::restart_probes() {
  using enum LimitProbe::Method;
  probes_.clear();
  const std::vector<Field>& fields = model_.layout().fields;
  for (FieldId id = 0; id < fields.size(); ++id) {
    if (fields[id].kind == Field::Kind::Word) continue;
    // The number of vertices of a connected graph counts nothing, and yet cannot change alone.
    const bool is_tied =
        fields[id].is_single && std::ranges::any_of(model_.rules(), [&](const Rule& rule) {
          return rule.kind == Rule::Kind::Connected
                     ? rule.third == id
                     : rule.kind == Rule::Kind::AtMost && rule.other == id;
        });
    for (const bool upwards : {true, false}) {
      if (!model_.facts(id).is_count) probes_.emplace_back(id, upwards, Edit);
      if (model_.facts(id).is_count || is_tied) probes_.emplace_back(id, upwards, Compose);
    }
  }
}

// Replaces the field's most extreme value in one of the inputs, which keeps any order among them.
MakeInput Hypothesis::with_value(const LimitProbe& probe, Number value,
                                 const std::vector<std::string>& inputs) const {
  return [this, &probe, value, &inputs](Random& random) -> std::optional<std::string> {
    for (int tries = 0; tries < 8; ++tries) {
      std::optional<Document> document =
          read_document(model_.layout(), inputs[random.below(inputs.size())]);
      if (!document || document->values[probe.field()].empty()) continue;
      const auto [least, most] =
          std::ranges::minmax_element(document->values[probe.field()], {}, &Value::number);
      const Place place = (probe.goes_upwards() ? most : least)->place;
      document->text[place.line][place.column] = model_.facts(probe.field()).token_for(value);
      return join_text(document->text);
    }
    return std::nullopt;
  };
}

Hypothesis::Plan Hypothesis::plan_probe(std::size_t index, LimitProbe::Question question,
                                        const std::vector<std::string>& inputs) const {
  const LimitProbe& probe = probes_[index];
  const FieldId field = probe.field();
  const Number value = allowed_near(model_, field, question.value, probe.goes_upwards() ? -1 : 1);
  Plan plan{Source::Probe, with_value(probe, value, inputs), index, question.value};
  if (question.method == LimitProbe::Method::Edit) return plan;
  const Composition order{
      .tokens = 20, .rules = all_rules(), .pinned = field, .pinned_value = value};
  plan.make = [this, order](Random& random) { return compose(model_, order, dictionary_, random); };
  if (value > largest_lucky_count) plan.guide = with_care(order, !composes_well());
  return plan;
}

std::vector<Hypothesis::Plan> Hypothesis::plan_probes(const std::vector<std::string>& inputs,
                                                      Number largest_count) {
  std::vector<Plan> plans;
  for (std::size_t index = 0; index < probes_.size(); ++index) {
    LimitProbe ahead = probes_[index];
    const std::optional<LimitProbe::Question> question = ahead.next(model_);
    const bool composes = question && question->method == LimitProbe::Method::Compose;
    if (composes && question->value > largest_count && question->value <= most_made_up_bytes) {
      continue;
    }
    probes_[index] = std::move(ahead);
    if (question) plans.push_back(plan_probe(index, *question, inputs));
  }
  return plans;
}

}  // namespace joink::problem
