#include "search/generate/enlarge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "search/document/dimension.hpp"

namespace joink::search {
namespace {

constexpr Number least_bytes_of_token = 3;
constexpr int most_stretched_dimensions = 3;

// A limit that the validator has shown may come from the very constraint that is unknown. So at
// times a count goes past it, to a round number.
Number ceiling_of(const Beliefs& beliefs, FieldId field, Random& random) {
  const FieldFacts& facts = beliefs.facts(field);
  const Number factor = random.pick(std::array{2, 5, 10, 10, 100, 1000});
  const bool trusts_limit = !random.one_in(4) || beliefs.are_given();
  if (facts.high_is_limit && trusts_limit) return facts.seen.high;
  return std::max(
      facts.seen.high,
      factor * std::pow(10.0L, std::floor(std::log10(std::max<Number>(facts.seen.high, 1)))));
}

bool is_size_of_case(const Constraints& format, FieldId field) {
  return format.is_single(field) && !format.counts_cases(field);
}

// Repeats the elements of one dimension in place: one of them, all but the ends, or all.
std::string stretched_along(const Document& document, const Dimension& dimension, Number size,
                            Random& random) {
  const std::size_t ends = dimension.size > 2 && random.coin() ? 1 : 0;
  const std::size_t choices = dimension.size - 2 * ends;
  const std::size_t one = random.below(choices);
  Copies copies(dimension.size, 1);
  const std::span part = random.coin() ? std::span(copies).subspan(ends + one, 1)
                                       : std::span(copies).subspan(ends, choices);
  const auto more = static_cast<std::size_t>(std::max<Number>(size - dimension.size, 0));
  for (std::size_t i = 0; i < part.size(); ++i) part[i] += (more + i) / part.size();
  Text text = document.text;
  resize(text, dimension, copies);
  return join_text(text);
}

// The dimensions take equal shares of the growth.
std::string stretched(std::string input, Number bytes, const Beliefs& beliefs, Random& random) {
  const Constraints& format = beliefs.format();
  std::vector<FieldId> counts;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    if (format.is_count(id) && is_size_of_case(format, id)) counts.push_back(id);
  }
  random.shuffle(counts);
  counts.resize(std::min<std::size_t>(counts.size(), most_stretched_dimensions));
  for (; !counts.empty(); counts.pop_back()) {
    const std::optional<Document> document = read_document(format, input);
    if (!document) break;
    const std::vector<Dimension> all = dimensions_of(format, *document);
    const auto dimension = std::ranges::find(all, std::optional(counts.back()), &Dimension::field);
    if (dimension == all.end() || dimension->sequences.empty() ||
        dimension->sequences.front()->formula.is_power_of_two) {
      continue;
    }
    const bool is_square = dimension->sequences.size() > dimension->size &&
                           dimension->sequences.front()->unit == Sequence::Unit::Lines;
    const Number growth =
        std::pow(bytes / input.size(), 1.0L / (counts.size() + (is_square ? 1 : 0)));
    const Number ceiling = ceiling_of(beliefs, counts.back(), random);
    input =
        stretched_along(*document, *dimension, std::min(growth * dimension->size, ceiling), random);
  }
  return input;
}

// Each copy has vertices of its own, and is moved along one or two axes.
class Tiling {
 public:
  Tiling(const Document& document, const Beliefs& beliefs, Random& random)
      : document_(document), beliefs_(beliefs), motions_(format_.fields.size()) {
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      for (const Value& value : document.values[id]) {
        if (format_.fields[id].kind == Field::Kind::Numeric) fields_[value.place] = id;
      }
    }
    choose_sizes(random);
    choose_axes(random);
  }

  std::optional<std::string> write(Number wanted) {
    const auto copies = static_cast<std::size_t>(std::min(wanted, most_copies_));
    if (copies < 2 || sequences_.empty()) return std::nullopt;
    row_length_ = has_two_axes_ ? static_cast<std::size_t>(std::ceil(std::sqrt(copies))) : copies;
    Text text = document_.text;
    for (const auto& [place, field] : fields_) {
      if (!motions_[field].is_multiplied) continue;
      text[place.line][place.column] = token_of(number_at(place) * copies);
    }
    for (const Sequence* sequence : sequences_) {
      const auto [first, last] = ends_of(*sequence);
      std::string& end = text[last.line][last.column];
      for (std::size_t copy = 1; copy < copies; ++copy) {
        append_copy(first, last, sequence->unit, copy, end);
        if (end.size() > most_made_up_bytes) return std::nullopt;
      }
    }
    return join_text(text);
  }

 private:
  enum class Axis { None, X, Y };

  struct Motion {
    bool is_multiplied = false;       // It is a size.
    std::optional<FieldId> index_of;  // It moves on by this size.
    Axis axis = Axis::None;
  };

  Number number_at(Place place) const { return number_of(document_.token(place)).value_or(0); }

  std::pair<Place, Place> ends_of(const Sequence& sequence) const {
    const Place first = sequence.first;
    if (sequence.unit == Sequence::Unit::Letters) return {first, first};
    if (sequence.unit == Sequence::Unit::Items) {
      return {first, {first.line, first.column + sequence.size * sequence.stride - 1}};
    }
    const std::size_t line = sequence.line_starts.back() - 1;
    return {first, {line, document_.text[line].size() - 1}};
  }

  void multiply(FieldId size, Random& random) {
    if (std::exchange(motions_[size].is_multiplied, true)) return;
    const Number ceiling = ceiling_of(beliefs_, size, random);
    for (const Value& value : document_.values[size]) {
      most_copies_ = std::min(most_copies_, ceiling / std::max<Number>(value.number, 1));
    }
  }

  // The outermost sequences are copied, with all that is inside them.
  void choose_sizes(Random& random) {
    std::optional<Place> end;
    for (const Sequence& sequence : document_.sequences) {
      if ((end && sequence.first <= *end) || sequence.size == 0 || !sequence.counter ||
          !is_size_of_case(format_, *sequence.counter)) {
        continue;
      }
      end = ends_of(sequence).second;
      if (sequence.formula.offset != 0 || sequence.formula.is_power_of_two) continue;
      sequences_.push_back(&sequence);
      multiply(*sequence.counter, random);
    }
    for (FieldId size = 0; size < motions_.size(); ++size) {
      if (!is_size_of_case(format_, size) || random.one_in(4)) continue;
      for (FieldId id = size + 1; id < motions_.size(); ++id) {
        if (format_.is_single(id) || format_.is_count(id) || motions_[id].index_of ||
            !beliefs_.is_bounded_by(id, size)) {
          continue;
        }
        motions_[id].index_of = size;
        multiply(size, random);
      }
    }
  }

  // The same column of every kind of row goes along the same axis.
  void choose_axes(Random& random) {
    using enum Axis;
    static const std::vector<std::vector<Axis>> layouts = {
        {},     {},           {X},          {X, X},    {X, Y},
        {X, Y}, {X, Y, X, Y}, {X, X, Y, Y}, {None, X}, {None, None, X}};
    const std::vector<Axis>& axes = random.pick(layouts);
    Range moved;
    Number largest_other = 0;
    Number ceiling = infinite;
    for (const auto& [place, field] : fields_) {
      Motion& motion = motions_[field];
      if (format_.is_single(field) || format_.is_count(field) || motion.index_of) continue;
      const std::vector<NodeId>& row = format_.nodes[format_.node_of(field).parent].children;
      const std::size_t column = std::ranges::find(row, format_.fields[field].node) - row.begin();
      const Number value = number_at(place);
      if (column >= axes.size() || (motion.axis = axes[column]) == None) {
        largest_other = std::max(largest_other, std::abs(value));
        continue;
      }
      has_two_axes_ |= motion.axis == Y;
      moved = {std::min(moved.low, value), std::max(moved.high, value)};
      const FieldFacts& facts = beliefs_.facts(field);
      if (facts.high_is_limit) ceiling = std::min(ceiling, facts.seen.high);
    }
    if (moved.is_empty()) return;
    stride_ = std::ceil(moved.high - moved.low + 1 + random.below(3) * largest_other);
    const Number steps = std::floor((ceiling - moved.high) / stride_) + 1;
    most_copies_ = std::min(most_copies_, has_two_axes_ ? steps * steps : steps);
  }

  std::string token_in(std::size_t copy, Place place) const {
    const auto field = fields_.find(place);
    if (field == fields_.end()) return document_.token(place);
    const Motion& motion = motions_[field->second];
    const Value* const size =
        motion.index_of ? document_.value_before(*motion.index_of, place) : nullptr;
    const std::size_t steps = motion.axis == Axis::X   ? copy % row_length_
                              : motion.axis == Axis::Y ? copy / row_length_
                                                       : 0;
    const Number shift = size != nullptr ? size->number * copy : stride_ * steps;
    return beliefs_.facts(field->second).token_for(number_at(place) + shift);
  }

  void append_copy(Place first, Place last, Sequence::Unit unit, std::size_t copy,
                   std::string& end) const {
    for (Place at = first; at <= last;) {
      if (unit != Sequence::Unit::Letters) {
        end += unit == Sequence::Unit::Lines && at.column == 0 ? '\n' : ' ';
      }
      end += token_in(copy, at);
      if (++at.column == document_.text[at.line].size()) at = {at.line + 1, 0};
    }
  }

  const Document& document_;
  const Beliefs& beliefs_;
  const Constraints& format_ = beliefs_.format();
  std::map<Place, FieldId> fields_;  // These are of the numbers.
  std::vector<const Sequence*> sequences_;
  std::vector<Motion> motions_;
  Number most_copies_ = infinite;
  Number stride_ = 0;
  bool has_two_axes_ = false;
  std::size_t row_length_ = 1;  // So many copies lie along the first axis.
};

}  // namespace

std::optional<std::string> enlarged(const std::string& input, Number tokens, const Beliefs& beliefs,
                                    Random& random) {
  const std::optional<Document> document = read_document(beliefs.format(), input);
  if (!document) return std::nullopt;
  const Number bytes = tokens * least_bytes_of_token;
  std::optional<std::string> large =
      random.one_in(3) ? stretched(input, bytes, beliefs, random)
                       : Tiling(*document, beliefs, random).write(bytes / input.size());
  if (large && (large->size() <= input.size() || large->size() > most_made_up_bytes)) large.reset();
  return large;
}

}  // namespace joink::search
