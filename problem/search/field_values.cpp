// The part of field_values.hpp that is about numbers.
#include "problem/search/field_values.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "problem/search/graphs.hpp"

namespace joink::problem {
namespace {

using enum Rule::Kind;

constexpr std::size_t remembered_values = 8;

void narrow(Range& range, const Rule& rule, Number reference) {
  if (rule.kind == AtMost) range.high = std::min(range.high, reference + rule.constant);
  if (rule.kind == AtLeast) range.low = std::max(range.low, reference + rule.constant);
  if (rule.kind == AtLeastMinus) range.low = std::max(range.low, -reference);
}

void put_first(std::vector<Number>& values, Number first) {
  const auto present = std::ranges::find(values, first);
  if (present != values.end()) *present = values.front();
  values.front() = first;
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
  for (FieldId field = 0; field < fields_.size(); ++field) fields_[field].limits = limits_of(field);
  restyle();
}

// A field is only seen as far as the fields that bound it have let it go. So unless the validator
// has shown a limit of its own, it may go as far as they do.
Range FieldValues::limits_of(FieldId field) const {
  const FieldFacts& facts = model_.facts(field);
  Range limits = facts.seen.is_empty() ? Range{1, 1} : facts.seen;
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
    if (rule.kind != AtMost && rule.kind != AtLeast) continue;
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

void FieldValues::restyle() {
  // Extremes often matter only when every field has them at once.
  const bool all_alike = random_.one_in(3);
  const ValueStyle shared(random_);
  for (FieldId field = 0; field < fields_.size(); ++field) {
    State& state = fields_[field];
    state.style = all_alike ? shared : ValueStyle(random_);
    state.is_coarse = random_.coin();
    if (model_.layout().fields[field].kind == Field::Kind::Word) restyle_words(field);
  }
}

const Rule* FieldValues::rule(FieldId field, Rule::Kind kind) const {
  const auto found = std::ranges::find(rules(field), kind, &Rule::kind);
  return found == rules(field).end() ? nullptr : *found;
}

Range FieldValues::range_of_column(FieldId field) const {
  Range range = fields_[field].limits;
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
    if (rule->other != field || index > 0) {
      narrow(range, *rule, rule->other ? latest(*rule->other) : index);
    }
  }
  return range;
}

// A field with decimals is drawn in units of its last digit, or at times in whole numbers.
Number FieldValues::draw_in(FieldId field, Range range, Position position, ValueStyle& style) {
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

// Moves a number by one where it has the wrong parity, or equals what it must differ from.
std::optional<Number> FieldValues::mended(FieldId field, Number value, Range range) const {
  for (const Number candidate : {value, value + 1, value - 1}) {
    const auto objects = [&](const Rule* rule) {
      return (rule->kind == Differs && candidate == latest(*rule->other)) ||
             (rule->kind == HasParity && std::abs(std::fmod(candidate, 2)) != rule->constant);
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
  return mended(field, value, range);
}

std::optional<Number> FieldValues::size(FieldId field, Range wanted, Range allowed) {
  Number value = size_in(wanted, random_);
  if (random_.one_in(4)) value = next_to_notable(notable_, wanted, random_);
  // Two sizes are often equal in the cases that matter.
  const bool repeats = notable_.size() > dictionary_.numbers.size() && random_.one_in(6);
  if (repeats) value = std::clamp(std::floor(notable_.back()), wanted.low, wanted.high);
  remember(value);
  return mended(field, value, allowed);
}

// Values that came earlier are notable too, which makes ties between different fields.
void FieldValues::remember(Number value) {
  if (notable_.size() < dictionary_.numbers.size() + remembered_values) notable_.push_back(value);
}

bool FieldValues::begin_sequence(const std::vector<FieldId>& row, std::size_t count) {
  for (const FieldId field : row) {
    fields_[field].drawn_ahead.clear();
    fields_[field].words_in_sequence.clear();
  }
  if (count == 0) return true;
  for (const FieldId field : row) {
    const Rule* const connected = rule(field, Connected);
    const Rule* const graph = connected != nullptr ? connected : rule(field, Acyclic);
    if (graph != nullptr && !draw_graph_ahead(*graph, count)) return false;
  }
  return std::ranges::all_of(row, [&](FieldId field) {
    return !fields_[field].drawn_ahead.empty() ||
           model_.layout().fields[field].kind != Field::Kind::Numeric ||
           model_.facts(field).is_count || draw_column_ahead(field, count);
  });
}

bool FieldValues::draw_graph_ahead(const Rule& graph, std::size_t count) {
  const FieldId tail = *graph.other;
  const FieldId head = graph.field;
  const Number first = std::min(fields_[tail].limits.low, fields_[head].limits.low);
  const Number last = std::max(range_of_column(tail).high, range_of_column(head).high);
  const Number vertices = graph.kind == Connected ? latest(graph.vertices) : last - first + 1;
  // Pairs that no single field bounds are points or intervals, and not edges.
  if (graph.kind == Acyclic &&
      last == std::max(fields_[tail].limits.high, fields_[head].limits.high) && vertices > 1000) {
    return true;
  }
  if (vertices < 1 || vertices > 4e6L) return graph.kind == Acyclic;
  const auto is_ordered = [&](Rule::Kind kind) {
    return std::ranges::any_of(
        rules(head), [&](const Rule* rule) { return rule->kind == kind && rule->other == tail; });
  };
  const bool descends = is_ordered(AtMost);
  const std::optional<Edges> edges =
      draw_graph({.vertices = static_cast<std::size_t>(vertices),
                  .edges = count,
                  .connected = graph.kind == Connected,
                  .acyclic = rule(head, Acyclic) != nullptr &&
                             (count >= vertices || rule(head, Distinct) != nullptr),
                  .simple = rule(head, DistinctPairs) != nullptr,
                  .ascending = descends || is_ordered(AtLeast)},
                 random_);
  if (!edges) return false;
  for (const auto& [from, to] : *edges) {
    fields_[descends ? head : tail].drawn_ahead.push_back(first + from);
    fields_[descends ? tail : head].drawn_ahead.push_back(first + to);
  }
  return true;
}

bool FieldValues::draw_unordered(FieldId field, std::size_t count, bool distinct) {
  const Range range = range_of_column(field);
  const bool is_whole = model_.facts(field).decimals == 0;
  const Number choices = range.high - range.low + 1;
  if (range.is_empty() || (distinct && is_whole && choices < count)) return false;
  std::vector<Number>& values = fields_[field].drawn_ahead;
  if (distinct && is_whole && choices <= 2 * static_cast<Number>(count)) {
    values.resize(static_cast<std::size_t>(choices));
    std::iota(values.begin(), values.end(), range.low);
    random_.shuffle(values);
    values.resize(count);
    return true;
  }
  ValueStyle style = fields_[field].style;
  ValueStyle uniform;
  if (distinct) style.spread_over(count);
  std::unordered_set<Number> taken;
  for (std::size_t misses = 0; values.size() < count;) {
    const Number value =
        draw_in(field, range, {values.size(), count}, misses < 4 ? style : uniform);
    misses = distinct && !taken.insert(value).second ? misses + 1 : 0;
    if (misses == 0) values.push_back(value);
    if (misses > 100) return false;
  }
  return true;
}

bool FieldValues::draw_column_ahead(FieldId field, std::size_t count) {
  int direction = 0;
  bool distinct = rule(field, Distinct) != nullptr;
  for (const Rule* rule : rules(field)) {
    if (rule->kind != AtMost && rule->kind != AtLeast) continue;
    if (rule->other == field) direction = rule->kind == AtLeast ? 1 : -1;
    distinct = distinct || (rule->other == field && rule->constant != 0);
    // A value that depends on its row or its index must wait for that.
    if (!rule->other || (rule->other != field && !model_.layout().fields[*rule->other].is_single)) {
      return true;
    }
  }
  if (!distinct && direction == 0) return true;

  if (!draw_unordered(field, count, distinct)) return false;
  std::vector<Number>& values = fields_[field].drawn_ahead;
  if (direction == 0 && random_.one_in(4)) direction = random_.coin() ? 1 : -1;
  if (direction > 0) std::ranges::sort(values);
  if (direction < 0) std::ranges::sort(values, std::greater());
  if (const Rule* start = rule(field, StartsWith)) put_first(values, start->constant);
  return true;
}

}  // namespace joink::problem
