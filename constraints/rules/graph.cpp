// Two numbers of each row are the ends of an edge, and the graph is connected, has no cycle, or has
// no edge twice.
#include <algorithm>
#include <cmath>
#include <iterator>
#include <typeinfo>
#include <utility>

#include "constraints/rules/families.hpp"
#include "constraints/tree/disjoint_sets.hpp"

namespace joink::constraints {
namespace {

#ifndef JOINK_STANDALONE
// Pairs with more values than this, which no single field bounds, are points and not edges.
constexpr Number most_unbounded_vertices = 1000;
constexpr Number most_vertices = 4e6L;
#endif

// The noted ends, renamed to 0, 1, 2 and so on. The last entry is the number of names.
std::vector<std::size_t> renamed_ends(const Memory& memory) {
  std::vector<Number> names = memory.numbers;
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  std::vector<std::size_t> ends;
  ends.reserve(memory.numbers.size() + 1);
  for (const Number end : memory.numbers) {
    ends.push_back(std::lower_bound(names.begin(), names.end(), end) - names.begin());
  }
  ends.push_back(names.size());
  return ends;
}

// The rule's field is the head of an edge.
class GraphRule : public Rule {
 public:
  GraphRule(const Constraints& format, FieldId head, FieldId tail)
      : Rule(format, head), tail_(tail) {}

  void note(const Values& values, Memory& memory) const override {
    for (const FieldId id : {tail_, field}) {
      memory.numbers.push_back(values.latest[id].number.approximately());
    }
  }

 protected:
  FieldId tail() const { return tail_; }
  void print_as(const std::string& word, Printout& printout) const {
    printout.describe_elements(*this, word, {tail_, field}, true);
  }

#ifndef JOINK_STANDALONE
  Range vertices_in(const Draft& draft) const;
  bool draw_if_bounded(Draft& draft, std::size_t count) const;
  bool draw(Draft& draft, std::size_t count, Number vertices, bool connected) const;
  bool has_vertices_bounded_by(const Beliefs& beliefs, FieldId single) const {
    return beliefs.is_bounded_by(field, single) && beliefs.is_bounded_by(tail_, single);
  }
  bool has_bounded_vertices(const Beliefs& beliefs) const {
    for (FieldId id = 0; id < field; ++id) {
      if (beliefs.facts(id).is_single && has_vertices_bounded_by(beliefs, id)) return true;
    }
    return false;
  }
#endif

 private:
  FieldId tail_;
};

// The examples show which field counts the vertices. The user's vertices are the range of the ends.
class Connected : public GraphRule {
 public:
  Connected(const Constraints& format, FieldId head, FieldId tail, std::optional<FieldId> counter,
            bool is_tree = false)
      : GraphRule(format, head, tail), counter_(counter), is_tree_(is_tree) {
    for (const Rule* rule : format.all_rules()) {
      if (rule->is_steady && (rule->field == head || rule->field == tail)) bounds_.push_back(rule);
    }
  }

  bool admits_end(const Values& values, const Memory& memory) const override {
    const Number vertices = count_vertices(values);
    return parts_of(vertices, memory) == 1 &&
           (!is_tree_ || static_cast<Number>(memory.numbers.size()) == 2 * (vertices - 1));
  }

  std::string complaint(const Constraints& /*format*/, const Values& values,
                        const Memory& memory) const override {
    const Number parts = parts_of(count_vertices(values), memory);
    return forbids(
        parts == 1
            ? "the edges form a cycle"
            : "the edges leave the graph in " +
                  Exact(static_cast<Wide>(std::clamp<Number>(parts, 0, past_64_bits))).text() +
                  " parts");
  }
  void print(Printout& printout) const override {
    print_as(is_tree_ ? "tree" : "connected", printout);
  }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    const Number vertices = count_vertices(draft.values());
    return !draft.column(tail()).drawn_ahead.empty() ||
           ((!is_tree_ || static_cast<Number>(count) + 1 == vertices) &&
            draw(draft, count, vertices, true));
  }

  Number most_elements(const Draft& draft) const override {
    return is_tree_ ? count_vertices(draft.values()) - 1 : infinite;
  }

  // The vertices are known only if all that bounds them is read before the count.
  Number fewest_elements(const Draft& draft, FieldId count) const override {
    const auto is_later = [&](const Rule* bound) {
      return bound->tie() && bound->tie()->other >= count;
    };
    return counter_ || std::ranges::any_of(bounds_, is_later) ? 0
                                                              : count_vertices(draft.values()) - 1;
  }

  bool is_special_case(const Beliefs& beliefs) const override {
    return counter_ && has_vertices_bounded_by(beliefs, *counter_);
  }
#endif

 private:
  Number count_vertices(const Values& values) const {
    if (counter_) return values.latest[*counter_].number.approximately();
    Range all;
    for (const FieldId end : {tail(), field}) {
      Range own{-infinite, infinite};
      for (const Rule* bound : bounds_) {
        if (bound->field == end) bound->narrow(own, values, {});
      }
      if (own.low != -infinite) all.low = std::min(all.low, own.low);
      if (own.high != infinite) all.high = std::max(all.high, own.high);
    }
    return all.high - all.low + 1;
  }

  // Pairs that name more than the vertices are not the edges of this graph.
  static Number parts_of(Number vertices, const Memory& memory) {
    const std::vector<std::size_t> ends = renamed_ends(memory);
    if (static_cast<Number>(ends.back()) > vertices) return 0;
    DisjointSets sets(ends.back());
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
      vertices -= sets.join(ends[i], ends[i + 1]) ? 1 : 0;
    }
    return vertices;
  }

  std::optional<FieldId> counter_;
  bool is_tree_;
  Rules bounds_;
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

  std::string complaint(const Constraints& /*format*/, const Values& /*values*/,
                        const Memory& /*memory*/) const override {
    return forbids("the edges form a cycle");
  }
  void print(Printout& printout) const override { print_as("acyclic", printout); }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    return draw_if_bounded(draft, count);
  }

  bool is_special_case(const Beliefs& beliefs) const override {
    return has_bounded_vertices(beliefs);
  }
#endif
};

// No edge is a loop, and no two join the same vertices, in either direction. The vertices may be
// names.
class Simple : public GraphRule {
 public:
  Simple(const Constraints& format, FieldId head, FieldId tail)
      : GraphRule(format, head, tail),
        joins_names_(format.fields[head].kind == Field::Kind::Word) {}

  bool admits(const Values& values, const Memory& memory) const override {
    return !is_loop(values) && memory.keys.count(key_of(values)) == 0;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.keys.emplace(key_of(values), 0);
  }

  std::string complaint(const Constraints& /*format*/, const Values& values,
                        const Memory& /*memory*/) const override {
    return forbids("the edge " + key_of(values) +
                   (is_loop(values) ? " is a loop" : " comes twice"));
  }
  void print(Printout& printout) const override { print_as("simple", printout); }

  void wish(Wishes& wishes) const override { wishes.distinct_rows = true; }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    return joins_names_ || GraphStyle(draft.column(field).flavour).is_loose ||
           draw_if_bounded(draft, count);
  }

  Number most_elements(const Draft& draft) const override {
    if (joins_names_ || draft.beliefs().facts(field).decimals > 0) return infinite;
    const Range vertices = vertices_in(draft);
    return (vertices.high - vertices.low + 1) * (vertices.high - vertices.low) / 2;
  }

  bool is_special_case(const Beliefs& beliefs) const override {
    return has_bounded_vertices(beliefs);
  }
#endif

 private:
  bool is_loop(const Values& values) const {
    return compare(values.latest[tail()], values.latest[field]) == 0;
  }

  std::string key_of(const Values& values) const {
    const std::string from = values.latest[tail()].text();
    const std::string to = values.latest[field].text();
    return from < to ? from + ' ' + to : to + ' ' + from;
  }

  bool joins_names_;
};

#ifndef JOINK_STANDALONE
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
  if (std::isnan(vertices) || vertices < 1 || vertices > most_vertices) return false;
  const Draft::Column& heads = draft.column(field);
  bool is_acyclic = false;
  std::optional<Side> side;  // The tail bounds the head from this side.
  for (const auto* tracked : heads.rules) {
    const Rule& rule = *tracked->rule;
    is_acyclic |= typeid(rule) == typeid(Acyclic);
    if (const auto tie = rule.tie(); tie && tie->other == tail_ && side != Side::Upper) {
      side = tie->side;
    }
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
#endif

// They are the first two names of a row that has no two numbers.
std::pair<FieldId, FieldId> ends_of_simple_edge(const ClauseReader& clause) {
  const std::vector<FieldId> columns = clause.columns();
  std::vector<FieldId> names;
  std::copy_if(columns.begin(), columns.end(), std::back_inserter(names), [&](FieldId id) {
    return clause.format.fields[id].kind == Field::Kind::Word && !clause.format.array_of(id);
  });
  const bool are_names =
      names.size() >= 2 && names[0] < names[1] && columns.size() < names.size() + 2;
  return are_names ? std::pair(names[0], names[1]) : clause.pair();
}

}  // namespace

void parse_graph(ClauseReader& clause) {
  const auto says = [&](const char* word) { return clause.says(Clause::Kind::OfRows, word); };
  if (says("simple")) {
    const auto [tail, head] = ends_of_simple_edge(clause);
    clause.state<Simple>(head, tail).scope = clause.node;
  }
  if (says("acyclic")) {
    clause.state<Acyclic>(clause.pair().second, clause.pair().first).scope = clause.node;
  }
  if (says("connected") || says("tree")) {
    clause
        .state<Connected>(clause.pair().second, clause.pair().first, std::nullopt,
                          clause.word == "tree")
        .scope = clause.node;
  }
}

#ifndef JOINK_STANDALONE
void propose_graph(Survey& survey) {
  const bool ends_pair_of_names = !survey.is_number() && survey.is_in_sequence() &&
                                  survey.row.size() >= 2 && survey.row[1] == survey.field &&
                                  !survey.words.empty() && survey.words.back() == survey.row[0];
  if (ends_pair_of_names) survey.propose<Simple>(confidence::fair, survey.row[0]);
  if (!survey.is_number() || survey.neighbours.empty()) return;
  const FieldId tail = survey.neighbours.back();
  for (const FieldId vertices : survey.singles) {
    survey.propose<Connected>(confidence::likely, tail, std::optional(vertices));
  }
  survey.propose<Acyclic>(confidence::slight, tail);
  survey.propose<Simple>(confidence::fair, tail);
}
#endif

}  // namespace joink::constraints
