// The part of field_values.hpp that draws the numbers of a whole sequence ahead.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "problem/search/field_values.hpp"
#include "problem/search/polygons.hpp"

namespace joink::problem {
namespace {

using enum Rule::Kind;

void put_first(std::vector<Number>& values, Number first) {
  const auto present = std::ranges::find(values, first);
  if (present != values.end()) *present = values.front();
  values.front() = first;
}

// Under such a rule, each value is drawn when its row and its index are known.
bool needs_its_turn(const Layout& layout, const Rule& rule) {
  if (!rule.is_bound()) return rule.kind == AtMostDifference || rule.kind == IsPrime;
  return !rule.other || (rule.other != rule.field && !layout.fields[*rule.other].is_single);
}

}  // namespace

bool FieldValues::begin_sequence(const std::vector<FieldId>& row, std::size_t count) {
  for (const FieldId field : row) {
    fields_[field].drawn_ahead.clear();
    fields_[field].words_in_sequence.clear();
  }
  if (count == 0) return true;
  for (const FieldId field : row) {
    if (!draw_pair_ahead(field, count)) return false;
  }
  return std::ranges::all_of(row, [&](FieldId field) {
    return !fields_[field].drawn_ahead.empty() ||
           model_.layout().fields[field].kind != Field::Kind::Numeric ||
           model_.facts(field).is_count || draw_column_ahead(field, count);
  });
}

Number FieldValues::most_rows(const std::vector<FieldId>& row) const {
  for (const FieldId head : row) {
    const Rule* const distinct = rule(head, DistinctPairs);
    if (distinct == nullptr || model_.facts(head).decimals > 0) continue;
    const Range tails = range_of_column(*distinct->other);
    const Range heads = range_of_column(head);
    const Number vertices = std::max(tails.high, heads.high) - std::min(tails.low, heads.low) + 1;
    return rule(head, DistinctEdges) != nullptr
               ? vertices * (vertices - 1) / 2
               : (tails.high - tails.low + 1) * (heads.high - heads.low + 1);
  }
  return std::numeric_limits<Number>::infinity();
}

// Draws the field together with its neighbour, if a rule ties the two and neither is drawn yet.
bool FieldValues::draw_pair_ahead(FieldId field, std::size_t count) {
  for (const Rule::Kind kind : {Convex, FollowsRow, Connected, Acyclic, DistinctEdges}) {
    const Rule* const tie = rule(field, kind);
    if (tie == nullptr || !fields_[field].drawn_ahead.empty() ||
        !fields_[*tie->other].drawn_ahead.empty()) {
      continue;
    }
    if (kind != Connected &&
        (model_.facts(field).is_constant() || model_.facts(*tie->other).is_constant())) {
      continue;
    }
    if (kind == Convex) return draw_polygon_ahead(*tie, count);
    if (kind == FollowsRow) return draw_intervals_ahead(*tie, count);
    if (kind != DistinctEdges || fields_[field].is_graph) return draw_graph_ahead(*tie, count);
  }
  return true;
}

bool FieldValues::draw_polygon_ahead(const Rule& polygon, std::size_t count) {
  auto corners =
      draw_polygon(count, range_of_column(*polygon.other), range_of_column(polygon.field), random_);
  if (!corners) return false;
  if (polygon.constant < 0) std::ranges::reverse(*corners);
  for (const auto& [x, y] : *corners) {
    fields_[*polygon.other].drawn_ahead.push_back(x);
    fields_[polygon.field].drawn_ahead.push_back(y);
  }
  return true;
}

bool FieldValues::draw_intervals_ahead(const Rule& order, std::size_t count) {
  if (!draw_unordered(order.field, 2 * count, true)) return false;
  std::vector<Number> ends = std::exchange(fields_[order.field].drawn_ahead, {});
  std::ranges::sort(ends);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    fields_[i % 2 == 0 ? order.field : *order.other].drawn_ahead.push_back(ends[i]);
  }
  return true;
}

bool FieldValues::draw_graph_ahead(const Rule& graph, std::size_t count) {
  const FieldId tail = *graph.other;
  const FieldId head = graph.field;
  const Number first = std::min(fields_[tail].limits.low, fields_[head].limits.low);
  const Number last = std::max(range_of_column(tail).high, range_of_column(head).high);
  const Number vertices = graph.kind == Connected ? latest(graph.third) : last - first + 1;
  // Pairs that no single field bounds are points or intervals, and not edges.
  if (graph.kind != Connected &&
      last == std::max(fields_[tail].limits.high, fields_[head].limits.high) && vertices > 1000) {
    return true;
  }
  if (vertices < 1 || vertices > 4e6L) return graph.kind != Connected;
  const auto is_ordered = [&](Rule::Kind kind) {
    return std::ranges::any_of(
        rules(head), [&](const Rule* rule) { return rule->kind == kind && rule->other == tail; });
  };
  const bool descends = is_ordered(AtMost);
  const std::optional<Edges> edges =
      draw_graph({.style = fields_[head].graph_style,
                  .vertices = static_cast<std::size_t>(vertices),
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
  if (distinct) style.spread_over(count);
  const auto hash = [](Number value) { return std::hash<double>()(static_cast<double>(value)); };
  std::unordered_set<Number, decltype(hash)> taken;
  for (std::size_t misses = 0; values.size() < count;) {
    if (misses == 12) style = ValueStyle();  // The style has run out of values.
    const Number value = draw_in(field, range, {values.size(), count}, style);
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
    if (needs_its_turn(model_.layout(), *rule)) return true;
    if (!rule->is_bound() || rule->other != field) continue;
    direction = rule->kind == AtLeast ? 1 : -1;
    distinct = distinct || rule->constant != 0;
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
