#include "problem/search/sizes.hpp"

#include <algorithm>
#include <cmath>

namespace joink::problem {
namespace {

constexpr Number letters_per_token = 4;

}  // namespace

Number Sizes::length_of(const Count& count) const {
  return std::max<Number>(
      0, count.length_at(count.kind == Count::Kind::Fixed ? 0 : values_.latest(count.field)));
}

Number Sizes::tokens_in(const std::vector<FieldId>& row) const {
  Number tokens = 0;
  for (const FieldId id : row) {
    const Field& field = layout_.fields[id];
    tokens += field.kind == Field::Kind::Word
                  ? std::max<Number>(0.5, length_of(field.letters) / letters_per_token)
                  : 1;
  }
  return tokens;
}

// How many tokens the parts would have with the counts as they stand.
Number Sizes::tokens_in(std::size_t first, std::size_t end) const {
  Number total = 0;
  for (std::size_t index = first; index < end; index += 1 + layout_.parts[index].case_parts) {
    const Part& part = layout_.parts[index];
    Number each = tokens_in(index + 1, index + 1 + part.case_parts);
    for (const LineShape& shape : part.shapes) {
      each = std::max(each, 0.5L + tokens_in(shape.head) + tokens_in(shape.tail) +
                                length_of(shape.list_length) * tokens_in(shape.list));
    }
    total += length_of(part.repeats) * each;
  }
  return total;
}

Number Sizes::least(FieldId count) const {
  if (awaits_pinned_ && order_.pinned == count) return order_.pinned_value;
  return std::clamp<Number>(model_.facts(count).seen.low, 1, 1e9L);
}

void Sizes::begin(const Block& block) {
  for (FieldId id = 0; id < layout_.fields.size(); ++id) {
    const std::size_t part = layout_.fields[id].part;
    if (part >= block.first && part < block.end && model_.facts(id).is_count) {
      values_.set_latest(id, least(id));
    }
  }
}

Range Sizes::allowed(FieldId field, const Block& block, std::size_t index) const {
  Range range = values_.range_of(field, index);
  // A count that must keep up with the pinned one may go further than it has been seen to.
  if (order_.pinned) range.high = std::max(range.low, range.high);
  if (range.is_empty() || !model_.facts(field).is_count) return range;
  // Small cases are left alone, since their sum seldom comes near the limit.
  Number most = std::max(std::floor(model_.facts(field).seen.high / block.sharers), 20.0L);
  if (block.sharers == 1) most = range.high;
  for (const Part& part : layout_.parts) {
    if (part.repeats == Count{.kind = Count::Kind::Given, .field = field} &&
        part.shapes.size() == 1) {
      most = std::min(most, values_.most_rows(part.shapes.front().head));
    }
  }
  return {range.low, std::clamp(most, range.low, range.high)};
}

// The later counts either grow along with this one, or stay at their least.
Number Sizes::largest_that_fits(FieldId field, Range range, const Block& block,
                                bool with_later_counts) {
  std::vector<FieldId> later;
  for (FieldId id = field + 1; with_later_counts && id < layout_.fields.size(); ++id) {
    if (model_.facts(id).is_count && layout_.fields[id].part < block.end) later.push_back(id);
  }
  const auto fits = [&](Number value) {
    values_.set_latest(field, value);
    for (const FieldId id : later) {
      values_.set_latest(id, std::max(least(id), std::min(value, model_.facts(id).seen.high)));
    }
    return tokens_in(block.first, block.end) <= block.tokens;
  };
  const Number ceiling =
      model_.facts(field).is_count ? letters_per_token * block.tokens : std::ceil(block.tokens / 3);
  range.high = std::max(range.low, std::min(range.high, std::floor(ceiling)));
  if (fits(range.high)) range.low = range.high;
  while (range.low < range.high) {
    const Number middle = std::ceil((range.low + range.high) / 2);
    range = fits(middle) ? Range{middle, range.high} : Range{range.low, middle - 1};
  }
  for (const FieldId id : later) values_.set_latest(id, least(id));
  return range.low;
}

std::optional<Number> Sizes::draw(FieldId field, const Block& block, std::size_t index) {
  if (awaits_pinned_ && order_.pinned == field) {
    awaits_pinned_ = false;
    return order_.pinned_value;
  }
  const Range range = allowed(field, block, index);
  if (range.is_empty()) return std::nullopt;
  const bool is_count = model_.facts(field).is_count;
  // The pinned value needs room: under a field that bounds it, or between the vertices of a graph.
  if (order_.pinned && (!is_count || model_.bound_of(*order_.pinned, field) != nullptr)) {
    const Number roomy = std::clamp(order_.pinned_value + 1, range.low, range.high);
    return values_.size(field, {roomy, roomy}, range);
  }
  const bool fills = order_.is_full && (is_count || random_.coin());
  const Number most = largest_that_fits(field, range, block, fills);
  if (!fills) return values_.size(field, {range.low, most}, range);
  if (layout_.counts_cases(field) && random_.coin()) {
    return values_.size(field, {range.low, std::clamp<Number>(3, range.low, most)}, range);
  }
  return values_.size(field, {std::max(range.low, std::floor(most * 2 / 3)), most}, range);
}

}  // namespace joink::problem
