// Two numbers of each row are the ends of an edge, and the graph is connected, has no cycle, or has
// no edge twice.
#include <algorithm>
#include <limits>
#include <utility>

#include "constraints/draw/draft.hpp"
#include "constraints/draw/graphs.hpp"
#include "constraints/rules/families.hpp"
#include "constraints/tree/disjoint_sets.hpp"

namespace joink::constraints {
namespace {

// Pairs with more values than this, which no single field bounds, are points and not edges.
constexpr Number most_unbounded_vertices = 1000;
constexpr Number most_vertices = 4e6L;

// The noted ends, renamed to 0, 1, 2 and so on. The last entry is the number of names.
std::vector<std::size_t> renamed_ends(const Memory& memory) {
  std::vector<Number> names = memory.numbers;
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  std::vector<std::size_t> ends;
  ends.reserve(memory.numbers.size() + 1);
  for (const Number end : memory.numbers)
    ends.push_back(std::lower_bound(names.begin(), names.end(), end) - names.begin());
  ends.push_back(names.size());
  return ends;
}

// The rule's field is the head of an edge.
class GraphRule : public Rule {
 public:
  GraphRule(const Constraints& format, FieldId head, FieldId tail)
      : Rule(format, head), tail_(tail) {}

  void note(const Values& values, Memory& memory) const override {
    for (const FieldId id : {tail_, field})
      memory.numbers.push_back(values.latest[id].number.approximately());
  }

 protected:
  FieldId tail() const { return tail_; }
  Range vertices_in(const Draft& draft) const;
  bool draw_if_bounded(Draft& draft, std::size_t count) const;
  bool draw(Draft& draft, std::size_t count, Number vertices, bool connected) const;
  bool has_vertices_bounded_by(const Beliefs& beliefs, FieldId single) const {
    return beliefs.is_bounded_by(field, single) && beliefs.is_bounded_by(tail_, single);
  }

 private:
  FieldId tail_;
};

class Connected : public GraphRule {
 public:
  Connected(const Constraints& format, FieldId head, FieldId tail, Expression vertices)
      : GraphRule(format, head, tail), vertices_(std::move(vertices)) {}

  bool admits_end(const Values& values, const Memory& memory) const override {
    const std::vector<std::size_t> ends = renamed_ends(memory);
    DisjointSets sets(ends.back());
    std::size_t joins = 0;
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
      joins += sets.join(ends[i], ends[i + 1]) ? 1 : 0;
    return Exact(joins + 1) == vertices_.number(values);
  }

  bool draw_ahead(Draft& draft, std::size_t count) const override {
    return !draft.column(tail()).drawn_ahead.empty() ||
           draw(draft, count, vertices_.number(draft.values()).approximately(), true);
  }

  bool is_special_case(const Beliefs& beliefs) const override {
    return has_vertices_bounded_by(beliefs, vertices_.id);
  }

 private:
  Expression vertices_;
};

// The edges are directed.
class Acyclic : public GraphRule {
 public:
  using GraphRule::GraphRule;

  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    const std::vector<std::size_t> ends = renamed_ends(memory);
    std::vector<std::vector<std::size_t>> heads(ends.back());
    std::vector<std::size_t> entering(ends.back());
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
      heads[ends[i]].push_back(ends[i + 1]);
      ++entering[ends[i + 1]];
    }
    std::vector<std::size_t> order;
    for (std::size_t vertex = 0; vertex < entering.size(); ++vertex) {
      if (entering[vertex] == 0) order.push_back(vertex);
    }
    for (std::size_t i = 0; i < order.size(); ++i) {
      for (const std::size_t head : heads[order[i]]) {
        if (--entering[head] == 0) order.push_back(head);
      }
    }
    return order.size() == entering.size();
  }

  bool draw_ahead(Draft& draft, std::size_t count) const override {
    return draw_if_bounded(draft, count);
  }

  bool is_special_case(const Beliefs& beliefs) const override {
    for (FieldId id = 0; id < field; ++id) {
      if (beliefs.facts(id).is_single && has_vertices_bounded_by(beliefs, id)) return true;
    }
    return false;
  }
};

// No two edges join the same vertices, in either direction.
class DistinctEdges : public GraphRule {
 public:
  using GraphRule::GraphRule;

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.keys.count(key_of(values)) == 0;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.keys.insert(key_of(values));
  }

  void wish(Wishes& wishes) const override { wishes.distinct_rows = true; }

  bool draw_ahead(Draft& draft, std::size_t count) const override {
    return GraphStyle(draft.column(field).flavour).is_loose || draw_if_bounded(draft, count);
  }

  Number most_elements(const Draft& draft) const override {
    if (draft.beliefs().facts(field).decimals > 0) return std::numeric_limits<Number>::infinity();
    const Range vertices = vertices_in(draft);
    return (vertices.high - vertices.low + 1) * (vertices.high - vertices.low) / 2;
  }

 private:
  std::string key_of(const Values& values) const {
    const std::string from = values.latest[tail()].number.text();
    const std::string to = values.latest[field].number.text();
    return from < to ? from + ' ' + to : to + ' ' + from;
  }
};

Range GraphRule::vertices_in(const Draft& draft) const {
  const Range tails = draft.range_of_column(tail_);
  const Range heads = draft.range_of_column(field);
  return {std::min(tails.low, heads.low), std::max(tails.high, heads.high)};
}

bool GraphRule::draw_if_bounded(Draft& draft, std::size_t count) const {
  const Range range = vertices_in(draft);
  const Number vertices = range.high - range.low + 1;
  const bool is_unbounded =
      range.high == std::max(draft.column(tail_).limits.high, draft.column(field).limits.high);
  const bool are_points =
      is_unbounded && vertices > most_unbounded_vertices && !draft.beliefs().are_given();
  return are_points || !draft.can_draw_pair(tail_, field) || vertices < 1 ||
         vertices > most_vertices || draw(draft, count, vertices, false);
}

bool GraphRule::draw(Draft& draft, std::size_t count, Number vertices, bool connected) const {
  if (!(vertices >= 1 && vertices <= most_vertices)) return false;
  Draft::Column& heads = draft.column(field);
  bool is_acyclic = false;
  std::optional<Side> side;  // The tail bounds the head from this side.
  for (const auto* tracked : heads.rules) {
    is_acyclic |= dynamic_cast<const Acyclic*>(tracked->rule) != nullptr;
    if (const auto tie = tracked->rule->tie(); tie && tie->other == tail_ && side != Side::Upper)
      side = tie->side;
  }
  // A small example of a tree is often acyclic as a directed graph too, by chance.
  const bool may_be_chance =
      count < vertices && !heads.wishes.distinct && !draft.beliefs().are_given();
  const std::optional<Edges> edges = draw_graph({.style = GraphStyle(heads.flavour),
                                                 .vertices = static_cast<std::size_t>(vertices),
                                                 .edges = count,
                                                 .connected = connected,
                                                 .acyclic = is_acyclic && !may_be_chance,
                                                 .simple = heads.wishes.distinct_rows,
                                                 .ascending = side.has_value()},
                                                draft.random());
  if (!edges) return false;
  const Number first = vertices_in(draft).low;
  for (const auto& [from, to] : *edges) {
    draft.column(side == Side::Upper ? field : tail_).drawn_ahead.push_back(first + from);
    draft.column(side == Side::Upper ? tail_ : field).drawn_ahead.push_back(first + to);
  }
  return true;
}

}  // namespace

void propose_graph(Survey& survey) {
  if (!survey.is_number() || survey.neighbours.empty()) return;
  const FieldId tail = survey.neighbours.back();
  for (const FieldId vertices : survey.singles)
    survey.propose<Connected>(confidence::likely, tail, value_of(vertices));
  survey.propose<Acyclic>(confidence::slight, tail);
  survey.propose<DistinctEdges>(confidence::fair, tail);
}

}  // namespace joink::constraints
