#include "search/shrink/renumbering.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "constraints/tree/disjoint_sets.hpp"

namespace joink::search {
namespace {

// A row is one element of a sequence.
using Rows = std::map<const Sequence*, Choice>;

// Deletes rows that another count counts, and repairs that count.
void delete_rows(Text& text, const Reading& reading, const Sequence& sequence, const Choice& rows) {
  for (const Dimension& owner : reading.dimensions) {
    if (std::ranges::count(owner.sequences, &sequence) == 0 || owner.size != rows.size()) continue;
    resize(text, owner, copies_without(rows));
  }
}

// The n - 1 edges of a tree go with their rows, and every other sequence with its elements.
std::optional<std::string> without(Text text, const Reading& reading, const Dimension& dimension,
                                   const Choice& removed, const Rows& dead) {
  Dimension rest = dimension;
  for (const auto& [sequence, rows] : dead) {
    if (std::ranges::count(dimension.sequences, sequence) == 0) {
      delete_rows(text, reading, *sequence, rows);
    } else if (std::ranges::count(rows, true) == std::ranges::count(removed, true)) {
      repeat_elements(text, *sequence, copies_without(rows));
      std::erase(rest.sequences, sequence);
    } else {
      return std::nullopt;
    }
  }
  resize(text, rest, copies_without(removed));
  return join_text(text);
}

}  // namespace

Renumbering::Renumbering(const Reading& reading, const Dimension& dimension)
    : reading_(reading), dimension_(dimension) {
  const Beliefs& beliefs = reading.beliefs;
  const Document& document = reading.document;
  if (!dimension.field) return;
  const Place start = dimension.place ? *dimension.place : dimension.sequences.front()->first;
  std::vector<const Value*> values;
  for (FieldId field = 0; field < document.values.size(); ++field) {
    const FieldFacts& facts = beliefs.facts(field);
    if (facts.is_count || facts.decimals > 0 || facts.seen.low < 0 ||
        !beliefs.is_bounded_by(field, *dimension.field)) {
      continue;
    }
    if (!facts.is_single) first_id_ = std::min(first_id_, facts.seen.low);
    const std::vector<Value>& all = document.values[field];
    for (auto value = std::ranges::upper_bound(all, start, {}, &Value::place);
         value != all.end() &&
         document.value_before(*dimension.field, value->place)->place == start;
         ++value) {
      values.push_back(&*value);
    }
    edges_are_distinct_ |= beliefs.wishes_for(field).distinct_rows;
  }
  std::ranges::sort(values, {}, &Value::place);
  for (const Value* value : values) {
    const Number element = value->number - first_id_;
    if (element >= 0 && element <= dimension.size) {
      ids_.push_back({value, static_cast<std::size_t>(element)});
    }
  }
  find_edges();
}

void Renumbering::find_edges() {
  const auto in_one_row = [](const Id& a, const Id& b) {
    return a.value->sequence && a.value->sequence == b.value->sequence &&
           a.value->index == b.value->index;
  };
  for (auto id = ids_.begin(); id != ids_.end();) {
    const auto end =
        std::find_if_not(id + 1, ids_.end(), [&](const Id& next) { return in_one_row(*id, next); });
    const Sequence* const sequence =
        id->value->sequence ? &reading_.document.sequences[*id->value->sequence] : nullptr;
    const bool is_parent = std::ranges::count(dimension_.sequences, sequence) > 0 &&
                           sequence->formula == Formula{.offset = -1};
    if (end - id >= 2) {
      edges_.push_back({id->element, (id + 1)->element, id->value, true});
    } else if (is_parent) {
      edges_.push_back({id->element, id->value->index + 1, id->value, false});
    }
    id = end;
  }
}

std::optional<std::string> Renumbering::merge_into_neighbours(const Choice& removed,
                                                              bool drop_loops) const {
  const std::size_t first_kept = std::ranges::find(removed, false) - removed.begin();
  Heirs heirs;
  for (std::size_t i = 0; i < removed.size(); ++i) {
    heirs.emplace_back(!removed[i] ? i : i < first_kept ? first_kept : *heirs.back());
  }
  return first_kept == removed.size() ? std::nullopt : apply(heirs, drop_loops);
}

std::optional<std::string> Renumbering::drop_rows(const Choice& removed) const {
  Heirs heirs;
  for (std::size_t i = 0; i < removed.size(); ++i) {
    heirs.push_back(removed[i] ? std::nullopt : std::optional(i));
  }
  return apply(heirs, false);
}

std::optional<std::string> Renumbering::rank_again(const Choice& removed) const {
  Text text = reading_.document.text;
  std::map<std::size_t, std::map<std::size_t, std::size_t>> ranks;  // Each sequence has its own.
  std::vector<Id> kept;
  for (const Id& id : ids_) {
    const bool is_own = id.value->sequence &&
                        std::ranges::count(dimension_.sequences,
                                           &reading_.document.sequences[*id.value->sequence]) > 0;
    if (!is_own || id.value->index >= removed.size() || removed[id.value->index]) continue;
    ranks[*id.value->sequence][id.element] = 0;
    kept.push_back(id);
  }
  for (auto& [sequence, rank_of] : ranks) {
    for (std::size_t next = 0; auto& [element, rank] : rank_of) rank = next++;
  }
  for (const auto& [value, element] : kept) {
    text[value->place.line][value->place.column] =
        token_of(first_id_ + ranks[*value->sequence][element]);
  }
  resize(text, dimension_, copies_without(removed));
  return kept.empty() ? std::nullopt : std::optional(join_text(text));
}

std::optional<std::string> Renumbering::contract(const Choice& edges) const {
  DisjointSets sets(dimension_.size + 1);
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    if (edges[i]) sets.join(edges_[i].tail, edges_[i].head);
  }
  Heirs heirs;
  for (std::size_t i = 0; i < dimension_.size; ++i) heirs.emplace_back(sets.find(i));
  return apply(heirs, true);
}

std::optional<std::string> Renumbering::delete_edges(const Choice& edges) const {
  Heirs heirs(dimension_.size + 1);
  std::set<std::pair<std::size_t, std::size_t>> gone;
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    if (edges[i]) gone.emplace(*edges_[i].row->sequence, edges_[i].row->index);
  }
  for (const auto& [value, element] : ids_) {
    if (!value->sequence || !gone.contains({*value->sequence, value->index})) {
      heirs[element] = element;
    }
  }
  // Many problems ask about the first and the last vertex without naming them.
  heirs.pop_back();
  heirs.front() = 0;
  heirs.back() = heirs.size() - 1;
  return apply(heirs, false, edges);
}

std::optional<std::string> Renumbering::apply(const Heirs& heirs, bool drop_loops,
                                              const Choice& deleted_edges) const {
  Choice removed;
  std::vector<std::size_t> ranks = {0};
  for (std::size_t i = 0; i < heirs.size(); ++i) {
    removed.push_back(heirs[i] != i);
    ranks.push_back(ranks.back() + (heirs[i] == i ? 1 : 0));
  }
  const auto renamed = [&](std::size_t element) -> std::optional<std::size_t> {
    if (element == heirs.size()) return ranks.back();
    return heirs[element] ? std::optional(ranks[*heirs[element]]) : std::nullopt;
  };

  Text text = reading_.document.text;
  Rows dead;
  const auto kill_row = [&](const Value& value) {
    const Sequence& sequence = reading_.document.sequences[*value.sequence];
    dead.try_emplace(&sequence, sequence.size).first->second[value.index] = true;
  };
  for (const auto& [value, element] : ids_) {
    const std::optional<std::size_t> name = renamed(element);
    if (!name && value->sequence) kill_row(*value);
    const std::size_t nearest = std::max<std::size_t>(ranks[element], 1) - 1;
    text[value->place.line][value->place.column] = token_of(first_id_ + name.value_or(nearest));
  }
  std::set<std::tuple<std::size_t, std::optional<std::size_t>, std::optional<std::size_t>>> seen;
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const Edge& edge = edges_[i];
    const auto [low, high] = std::minmax({renamed(edge.tail), renamed(edge.head)});
    const bool is_loop = low == high && edge.tail != edge.head;
    const bool is_repeated =
        edges_are_distinct_ && !seen.emplace(*edge.row->sequence, low, high).second;
    if (edge.is_written && ((drop_loops && (is_loop || is_repeated)) ||
                            (i < deleted_edges.size() && deleted_edges[i]))) {
      kill_row(*edge.row);
    }
  }

  return without(std::move(text), reading_, dimension_, removed, dead);
}

}  // namespace joink::search
