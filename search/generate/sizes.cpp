#include "search/generate/sizes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace joink::search {
namespace {

constexpr Number letters_per_token = 4;
constexpr Number least_tokens_of_word = 0.5;
constexpr Number tokens_of_line_end = 0.5;
constexpr Number largest_count = 1e9L;
// Small cases are left alone, since their sum seldom comes near the limit.
constexpr Number largest_unshared_count = 20;
// A field that only bounds others is drawn up to this share of the tokens, so that values tie.
constexpr Number share_of_bound = 1.0L / 3;
constexpr Number share_of_full = 2.0L / 3;
constexpr Number few_cases = 3;

}  // namespace

Sizes::Sizes(Draft& draft, const Composition& order)
    : awaits_pinned(order.pinned.has_value()),
      draft_(draft),
      order_(order),
      rows_(format_.nodes.size()) {
  for (NodeId id = 0; id < rows_.size(); ++id) {
    if (format_.nodes[id].kind == Node::Kind::Repeat) rows_[id] = format_.fields_in(id);
  }
}

Number Sizes::length_of(const Count& count) const {
  const Exact length = count.length.number(draft_.values());
  return length.is_defined() ? std::max<Number>(0, length.approximately())
                             : std::numeric_limits<Number>::max();
}

Number Sizes::tokens_in(NodeId id) const {
  const Node& node = format_.nodes[id];
  if (node.kind == Node::Kind::Field) {
    if (format_.fields[node.field].kind != Field::Kind::Word) return 1;
    return std::max(least_tokens_of_word, length_of(node.count) / letters_per_token);
  }
  Number total = node.kind == Node::Kind::Line ? tokens_of_line_end : 0;
  for (const NodeId child : node.children) {
    total = node.kind == Node::Kind::Choice ? std::max(total, tokens_in(child))
                                            : total + tokens_in(child);
  }
  return node.kind == Node::Kind::Repeat ? total * length_of(node.count) : total;
}

Number Sizes::least(FieldId count) const {
  if (awaits_pinned && order_.pinned == count) return order_.pinned_value;
  return std::clamp<Number>(beliefs_.facts(count).seen.low, 1, largest_count);
}

void Sizes::begin(const Room& room) {
  for (FieldId id = 0; id < format_.fields.size(); ++id) {
    if (!format_.is_within(format_.fields[id].node, room.node)) continue;
    if (beliefs_.facts(id).is_count) {
      draft_.set(id, least(id));
    } else if (draft_.column(id).bounds_others) {
      draft_.set(id, draft_.column(id).limits.high);
    }
  }
}

Range Sizes::allowed(FieldId field, const Room& room) const {
  Range range = draft_.range_of(field);
  for (NodeId id = 0; id < rows_.size() && beliefs_.are_given(); ++id) {
    if (format_.nodes[id].count.length == value_of(field)) {
      range.low = std::max(range.low, draft_.fewest_elements(rows_[id], field));
    }
  }
  // A count that must keep up with the pinned one may go further than it has been seen to.
  if (order_.pinned) {
    if (range.high >= 0 && range.high < draft_.column(field).limits.low) range.low = range.high;
    // The pinned field needs an element to stand in.
    const std::optional<NodeId> repeat = format_.sequence_of(*order_.pinned);
    if (awaits_pinned && repeat && format_.nodes[*repeat].count.length == value_of(field)) {
      range.low = std::max<Number>(range.low, 1);
    }
    range.high = std::max(range.low, range.high);
  }
  if (range.is_empty() || !beliefs_.facts(field).is_count || room.sharers == 1) return range;
  const Number most =
      std::max(std::floor(beliefs_.facts(field).seen.high / room.sharers), largest_unshared_count);
  return {range.low, std::clamp(most, range.low, range.high)};
}

// A graph has only so many different edges, and a range only so many different values.
bool Sizes::has_enough_rows_for(FieldId count) const {
  for (NodeId id = 0; id < rows_.size(); ++id) {
    const Count& own = format_.nodes[id].count;
    if (own.length.kind == Expression::Kind::Field && own.length.id == count &&
        length_of(own) > draft_.most_elements(rows_[id])) {
      return false;
    }
  }
  return true;
}

// The later counts either grow along with this one, or stay at their least.
Number Sizes::largest_that_fits(FieldId field, Range range, const Room& room,
                                bool with_later_counts) {
  std::vector<FieldId> later;
  for (FieldId id = field + 1; with_later_counts && id < format_.fields.size(); ++id) {
    if (beliefs_.facts(id).is_count && format_.is_within(format_.fields[id].node, room.node)) {
      later.push_back(id);
    }
  }
  const auto fits = [&](Number value) {
    draft_.set(field, value);
    for (const FieldId id : later) {
      draft_.set(id, std::max(least(id), std::min(value, beliefs_.facts(id).seen.high)));
    }
    return tokens_in(room.node) <= room.tokens && has_enough_rows_for(field);
  };
  const Number ceiling = beliefs_.facts(field).is_count ? letters_per_token * room.tokens
                                                        : std::ceil(share_of_bound * room.tokens);
  range.high = std::max(range.low, std::min(range.high, std::floor(ceiling)));
  if (fits(range.high)) range.low = range.high;
  while (range.low < range.high) {
    const Number middle = std::ceil((range.low + range.high) / 2);
    range = fits(middle) ? Range{middle, range.high} : Range{range.low, middle - 1};
  }
  for (const FieldId id : later) draft_.set(id, least(id));
  return range.low;
}

Number Sizes::size_at(Scale scale, FieldId field, Range range, const Room& room) {
  const bool is_alone = scale == Scale::Largest;
  if (is_alone && !beliefs_.facts(field).is_count) return range.high;
  const Number most = largest_that_fits(field, range, room, !is_alone);
  const Number size = scale == Scale::Half    ? most / 2
                      : scale == Scale::Root  ? std::sqrt(most)
                      : scale == Scale::Few   ? few_cases
                      : scale == Scale::Least ? 1
                                              : most;
  return std::clamp(std::floor(size), range.low, most);
}

bool Sizes::draw(FieldId field, const Room& room) {
  if (awaits_pinned && order_.pinned == field) {
    awaits_pinned = false;
    draft_.set(field, order_.pinned_value);
    return true;
  }
  const Range range = allowed(field, room);
  if (range.is_empty()) return false;
  const bool is_count = beliefs_.facts(field).is_count;
  // The pinned value needs room: under a field that bounds it, or between the vertices of a graph.
  if (order_.pinned && (!is_count || beliefs_.is_bounded_by(*order_.pinned, field))) {
    const Number roomy = std::clamp(order_.pinned_value + 1, range.low, range.high);
    return draft_.draw_size(field, {roomy, roomy}, range);
  }
  if (order_.has_fixed_sizes()) {
    const Number size = size_at(order_.blueprint->fields[field].scale, field, range, room);
    return draft_.draw_size(field, {size, size}, range);
  }
  Random& random = draft_.random();
  const bool fills = order_.is_full && (is_count || random.coin());
  const Number most = largest_that_fits(field, range, room, fills);
  if (!fills) return draft_.draw_size(field, {range.low, most}, range);
  if (format_.counts_cases(field) && random.coin()) {
    return draft_.draw_size(field, {range.low, std::clamp(few_cases, range.low, most)}, range);
  }
  return draft_.draw_size(field, {std::max(range.low, std::floor(share_of_full * most)), most},
                          range);
}

}  // namespace joink::search
