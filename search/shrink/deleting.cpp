// The passes that delete elements.
#include <algorithm>
#include <ranges>

#include "search/shrink/passes.hpp"
#include "search/shrink/renumbering.hpp"

namespace joink::search {
namespace {

// The rest wait until an outer dimension has shrunk.
constexpr std::size_t most_dimensions = 60;

using EditText = std::function<void(Text&, const Choice&)>;

Candidates deleting(const Reading& reading, const Dimension& dimension, Grain grain,
                    const EditText& first = nullptr) {
  return over_chunks(dimension.size, grain, [&reading, &dimension, first](const Choice& removed) {
    Text text = reading.document.text;
    if (first) first(text, removed);
    resize(text, dimension, copies_without(removed));
    return join_text(text);
  });
}

void raise_the_rest(std::span<const Value> column, const FieldFacts& facts, bool to_the_limit,
                    Text& text, const Choice& removed) {
  Number carried = 0;
  for (const Value& value : column) carried += removed[value.index] ? value.number : 0;
  for (const Value& value : column) {
    if (removed[value.index]) continue;
    const Number limit = value.number < 0 ? facts.seen.low : facts.seen.high;
    const Number raised =
        to_the_limit ? limit : std::clamp(value.number + carried, facts.seen.low, facts.seen.high);
    carried -= raised - value.number;
    text[value.place.line][value.place.column] = facts.token_for(raised);
  }
}

// A failure that depends on a sum survives if each deleted amount is added to one that stays, or if
// all that stay are made as large as they can be.
void add_to_the_rest(const Reading& reading, const Dimension& dimension, bool to_the_limit,
                     Text& text, const Choice& removed) {
  for (FieldId field = 0; field < reading.document.values.size(); ++field) {
    const FieldFacts& facts = reading.beliefs.facts(field);
    if (facts.is_count || facts.seen.is_empty() ||
        reading.beliefs.is_bounded_by(field, dimension.field.value_or(field))) {
      continue;
    }
    for (const std::span<const Value> column : reading.document.columns(field)) {
      const std::optional<std::size_t> sequence = column.front().sequence;
      if (!sequence || column.size() != removed.size() ||
          std::ranges::count(dimension.sequences, &reading.document.sequences[*sequence]) == 0) {
        continue;
      }
      raise_the_rest(column, facts, to_the_limit, text, removed);
    }
  }
}

void add_renumberings(const Reading& reading, const Dimension& dimension, Grain grain,
                      std::vector<Candidates>& lists) {
  const auto ids = std::make_shared<const Renumbering>(reading, dimension);
  if (!ids->has_ids()) return;
  const auto add = [&](std::size_t size, auto edit) {
    lists.push_back(
        over_chunks(size, grain, [ids, edit](const Choice& choice) { return edit(*ids, choice); }));
  };
  if (const std::size_t edges = ids->edge_count(); edges > 0) {
    add(edges, std::mem_fn(&Renumbering::contract));
    add(edges, std::mem_fn(&Renumbering::delete_edges));
    add(dimension.size, [](const Renumbering& all, const Choice& removed) {
      return all.merge_into_neighbours(removed, true);
    });
  }
  add(dimension.size, std::mem_fn(&Renumbering::rank_again));
  add(dimension.size, std::mem_fn(&Renumbering::drop_rows));
  add(dimension.size, [](const Renumbering& all, const Choice& removed) {
    return all.merge_into_neighbours(removed, false);
  });
}

std::span<const Dimension> outer_dimensions(const Reading& reading) {
  return std::span(reading.dimensions).first(std::min(reading.dimensions.size(), most_dimensions));
}

}  // namespace

std::vector<Candidates> delete_elements(const Reading& reading, Grain grain) {
  std::vector<Candidates> lists;
  for (const Dimension& dimension : outer_dimensions(reading)) {
    if (!dimension.sequences.empty()) lists.push_back(deleting(reading, dimension, grain));
  }
  return lists;
}

std::vector<Candidates> renumber(const Reading& reading, Grain grain) {
  std::vector<Candidates> lists;
  for (const Dimension& dimension : outer_dimensions(reading)) {
    add_renumberings(reading, dimension, grain, lists);
  }
  return lists;
}

std::vector<Candidates> carry_amounts(const Reading& reading, Grain grain) {
  std::vector<Candidates> lists;
  for (const Dimension& dimension : outer_dimensions(reading)) {
    if (grain != Grain::Medium || dimension.sequences.empty()) continue;
    for (const bool to_the_limit : {false, true}) {
      lists.push_back(
          deleting(reading, dimension, Grain::Coarse,
                   [&reading, &dimension, to_the_limit](Text& text, const Choice& removed) {
                     add_to_the_rest(reading, dimension, to_the_limit, text, removed);
                   }));
    }
  }
  return lists;
}

// Two words may have to stay about equally long, or a grid square. So this deletes the same places
// from all the longest dimensions.
std::vector<Candidates> delete_in_step(const Reading& reading, Grain grain) {
  std::vector<const Dimension*> longest;
  for (const Dimension& dimension : reading.dimensions) {
    if (!dimension.sequences.empty()) longest.push_back(&dimension);
  }
  if (longest.empty()) return {};
  const std::size_t most = std::ranges::max(longest, {}, &Dimension::size)->size;
  std::erase_if(longest, [&](const Dimension* one) { return one->size + 2 < most; });
  if (longest.size() < 2) return {};
  const std::size_t shared = std::ranges::min(longest, {}, &Dimension::size)->size;
  return {over_chunks(shared, grain, [&reading, longest](const Choice& removed) {
    Text text = reading.document.text;
    for (const Dimension* dimension : longest | std::views::reverse) {
      if (dimension->place && text[dimension->place->line].empty()) continue;
      Copies copies = copies_without(removed);
      copies.resize(dimension->size, 1);
      resize(text, *dimension, copies);
    }
    return join_text(text);
  })};
}

}  // namespace joink::search
