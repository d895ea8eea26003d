// The part of field_values.hpp that draws numbers one at a time.
#include "problem/search/field_values.hpp"

#include <algorithm>
#include <cmath>

namespace joink::problem {
namespace {

using enum Rule::Kind;

constexpr std::size_t remembered_values = 8;

void narrow(Range& range, const Rule& rule, Number reference) {
  if (rule.kind == AtMost) range.high = std::min(range.high, reference + rule.constant);
  if (rule.kind == AtLeast) range.low = std::max(range.low, reference + rule.constant);
  if (rule.kind == AtLeastMinus) range.low = std::max(range.low, -reference);
}

}  // namespace

FieldValues::FieldValues(const InputModel& model, const std::vector<const Rule*>& rules,
                         const Dictionary& dictionary, Random& random)
    : model_(model),
      random_(random),
      dictionary_(dictionary),
      fields_(model.layout().fields.size()) {
  for (const Rule* rule : rules) {
    fields_[rule->field].rules.push_back(rule);
    if (rule->kind == AtMost && rule->other && model.layout().fields[*rule->other].is_single) {
      fields_[*rule->other].is_bound = true;
    }
  }
  for (FieldId field = 0; field < fields_.size(); ++field) {
    fields_[field].limits = limits_of(field);
    has_decimals_ |= model.facts(field).decimals > 0;
  }
}

// A field is only seen as far as the fields that bound it have let it go. So unless the validator
// has shown a limit of its own, it may go as far as they do.
Range FieldValues::limits_of(FieldId field) const {
  const FieldFacts& facts = model_.facts(field);
  Range limits = facts.seen.is_empty() ? Range{1, 1} : facts.seen;
  // A mark, such as the 0 that ends a line, obeys all comparisons only by chance.
  if (facts.is_constant() && !facts.is_count && !model_.layout().fields[field].is_single) {
    return limits;
  }
  const auto follow = [&](FieldId other, bool upwards) {
    const Range& theirs = model_.facts(other).seen;
    if (upwards && !facts.high_is_limit) limits.high = std::max(limits.high, theirs.high);
    if (!upwards && !facts.low_is_limit && !model_.layout().fields[field].is_single) {
      limits.low = std::min(limits.low, theirs.low);
    }
  };
  for (const Rule& rule : model_.rules()) {
    if (rule.field == field && rule.kind == AtLeastMinus && !facts.low_is_limit) {
      limits.low = std::min(limits.low, -model_.facts(*rule.other).seen.high);
    }
    if (!rule.is_bound()) continue;
    if (rule.field == field && rule.other) follow(*rule.other, rule.kind == AtMost);
    if (rule.other == field && rule.kind == AtLeast && !facts.is_count) follow(rule.field, true);
    if (rule.field == field && !rule.other && rule.kind == AtMost && !facts.high_is_limit) {
      limits.high = 1e9L;
    }
  }
  return limits;
}

void FieldValues::follow_bound(FieldId bound, Number value) {
  for (const Rule& known : model_.rules()) {
    if (known.kind == AtMost && known.other == bound && known.field != bound &&
        rule(known.field, Distinct) != nullptr) {
      Range& limits = fields_[known.field].limits;
      limits.high = std::max(limits.high, value + known.constant);
    }
  }
}

void FieldValues::restyle(Random& styles) {
  // Extremes often matter only when every field has them at once.
  const bool all_alike = styles.one_in(3);
  const ValueStyle shared(styles);
  for (FieldId field = 0; field < fields_.size(); ++field) {
    State& state = fields_[field];
    state.style = all_alike ? shared : ValueStyle(styles);
    state.graph_style = GraphStyle(styles);
    state.is_coarse = styles.coin();
    state.is_graph = !styles.one_in(3);
    if (model_.layout().fields[field].kind == Field::Kind::Word) restyle_words(field, styles);
  }
}

const Rule* FieldValues::rule(FieldId field, Rule::Kind kind) const {
  const auto found = std::ranges::find(rules(field), kind, &Rule::kind);
  return found == rules(field).end() ? nullptr : *found;
}

Range FieldValues::range_of_column(FieldId field) const {
  return within_bounds(field, fields_[field].limits);
}

Range FieldValues::within_bounds(FieldId field, Range range) const {
  for (const Rule* rule : rules(field)) {
    if (rule->other && model_.layout().fields[*rule->other].is_single) {
      narrow(range, *rule, latest(*rule->other));
    }
  }
  return range;
}

Range FieldValues::range_of(FieldId field, std::size_t index) const {
  Range range = fields_[field].limits;
  for (const Rule* rule : rules(field)) {
    if (rule->kind == StartsWith && index == 0) return {rule->constant, rule->constant};
    if (rule->kind == AtMostDifference) {
      range.high =
          std::min(range.high, latest(*rule->other) - latest(rule->third) + rule->constant);
    } else if (rule->other != field || index > 0) {
      narrow(range, *rule, rule->other ? latest(*rule->other) : index);
    }
  }
  return range;
}

// A field with decimals is drawn in units of its last digit, or at times in whole numbers.
Number FieldValues::draw_in(FieldId field, Range range, Position position, ValueStyle& style) {
  if (!has_decimals_) return style.draw(range, position.index, position.count, notable_, random_);
  const int decimals = model_.facts(field).decimals;
  const Number scale =
      decimals == 0
          ? 1
          : std::pow(10.0L, fields_[field].is_coarse ? random_.between(0, decimals) : decimals);
  const Range units{std::ceil(range.low * scale - 1e-6L), std::floor(range.high * scale + 1e-6L)};
  return units.is_empty()
             ? range.low
             : style.draw(units, position.index, position.count, notable_, random_) / scale;
}

// Moves a number to the nearest one that the rules allow, such as an even one or a prime.
std::optional<Number> FieldValues::mended(FieldId field, Number value, Range range,
                                          std::size_t index) const {
  const int most_steps = rule(field, IsPrime) != nullptr ? 400 : 5;
  for (int step = 0; step < most_steps; ++step) {
    const Number candidate = value + (step % 2 == 0 ? -step / 2 : (step + 1) / 2);
    const auto objects = [&](const Rule* rule) {
      if (rule->kind != Differs) return !allows(*rule, candidate);
      return candidate == rule->constant + (rule->other ? latest(*rule->other) : index);
    };
    if (candidate >= range.low && candidate <= range.high &&
        std::ranges::none_of(rules(field), objects)) {
      return candidate;
    }
  }
  return std::nullopt;
}

std::optional<Number> FieldValues::number(FieldId field, Position position, bool plainly) {
  State& state = fields_[field];
  if (!state.drawn_ahead.empty() && !plainly) return state.drawn_ahead[position.index];
  const Range range = range_of(field, position.index);
  if (range.is_empty()) return std::nullopt;
  ValueStyle uniform;
  const Number value = draw_in(field, range, position, plainly ? uniform : state.style);
  remember(value);
  return mended(field, value, range, position.index);
}

std::optional<Number> FieldValues::size(FieldId field, Range wanted, Range allowed) {
  Number value = size_in(wanted, random_);
  if (random_.one_in(4)) value = next_to_notable(notable_, wanted, random_);
  // Two sizes are often equal in the cases that matter.
  const bool repeats = notable_.size() > dictionary_.numbers.size() && random_.one_in(6);
  if (repeats) value = std::clamp(std::floor(notable_.back()), wanted.low, wanted.high);
  remember(value);
  return mended(field, value, allowed, 0);
}

// Values that came earlier are notable too, which makes ties between different fields.
void FieldValues::remember(Number value) {
  if (notable_.size() < dictionary_.numbers.size() + remembered_values) notable_.push_back(value);
}

}  // namespace joink::problem
