#include "search/generate/enlarge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "search/document/dimension.hpp"

namespace joink::search {
namespace {

constexpr Number least_bytes_of_token = 3;
constexpr std::size_t most_bytes_of_original = 5000;
constexpr int most_stretched_dimensions = 3;

// Says how far each count may go. Where that is not known, it goes on to a round number. At times
// it does so past a limit that the validator has shown, since the unknown constraint may have been
// the true cause of that refusal.
std::vector<Number> ceilings_of(const Beliefs& beliefs, Random random) {
  const bool trusts_limits = random.one_in(3) || beliefs.are_given();
  std::vector<Number> ceilings;
  for (FieldId id = 0; id < beliefs.format().fields.size(); ++id) {
    const FieldFacts& facts = beliefs.facts(id);
    const Number seen = std::max<Number>(facts.seen.high, 1);
    const int factor = !facts.high_is_limit ? random.pick(std::array{2, 5, 10, 10, 100, 1000})
                       : trusts_limits      ? 1
                                            : random.pick(std::array{1, 2, 5, 10});
    // Whole copies may have stopped just short of the last round number.
    const Number power = std::pow(10.0L, std::floor(std::log10(1.2L * seen)));
    ceilings.push_back(factor == 1 ? seen : std::max(seen, factor * power));
  }
  return ceilings;
}

bool is_size_of_case(const Constraints& format, FieldId field) {
  return format.is_single(field) && !format.counts_cases(field);
}

// Repeats elements of the dimension in place: one of them, all but the ends, or all. It doubles the
// size step by step, since the input may grow far faster than that, as a square does.
std::string stretched_along(const Document& document, const Dimension& dimension, Number most_bytes,
                            Number ceiling, Random& random) {
  const std::size_t ends = dimension.size > 2 && random.coin() ? 1 : 0;
  const std::size_t choices = dimension.size - 2 * ends;
  const std::size_t one = random.below(choices);
  const bool repeats_one = random.coin();
  const std::size_t length = repeats_one ? 1 : choices;
  std::string longest = join_text(document.text);
  for (Number size = dimension.size; size < ceiling;) {
    size = std::min(2 * size, ceiling);
    const std::size_t more = static_cast<std::size_t>(size) - dimension.size;
    Copies copies(dimension.size, 1);
    for (std::size_t i = 0; i < length; ++i) {
      copies[ends + (repeats_one ? one : i)] += (more + i) / length;
    }
    Text text = document.text;
    resize(text, dimension, copies);
    std::string longer = join_text(text);
    if (longer.size() > most_bytes || longer.size() <= longest.size()) break;
    longest = std::move(longer);
  }
  return longest;
}

// The dimensions take equal shares of the growth.
std::string stretched(std::string input, Number bytes, const Constraints& format,
                      const std::vector<Number>& ceilings, Random& random) {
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
    const Number growth = std::pow(bytes / input.size(), 1.0L / counts.size());
    input = stretched_along(*document, *dimension, growth * input.size(), ceilings[counts.back()],
                            random);
  }
  return input;
}

bool is_empty(const Sequence& sequence) {
  return sequence.size == 0 || (sequence.unit == Sequence::Unit::Lines &&
                                sequence.line_starts.back() == sequence.first.line);
}

// Each copy has vertices of its own, and is moved along one or two axes.
class Tiling {
 public:
  Tiling(const Document& document, const Beliefs& beliefs, const std::vector<Number>& ceilings,
         Random& random)
      : document_(document), beliefs_(beliefs), motions_(format_.fields.size()) {
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      for (const Value& value : document.values[id]) {
        if (format_.fields[id].kind == Field::Kind::Numeric) fields_[value.place] = id;
      }
    }
    choose_sizes(random);
    choose_axes(random);
    for (FieldId id = 0; id < motions_.size(); ++id) {
      for (const Value& size : document.values[id]) {
        if (!motions_[id].is_multiplied) break;
        most_copies_ = std::min(most_copies_, ceilings[id] / std::max<Number>(size.number, 1));
      }
    }
  }

  std::optional<std::string> write(Number wanted) {
    const auto copies = static_cast<std::size_t>(std::clamp<Number>(most_copies_, 0, wanted));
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

  // The outermost sequences are copied, with all that is inside them.
  void choose_sizes(Random& random) {
    std::optional<Place> end;
    for (const Sequence& sequence : document_.sequences) {
      if ((end && sequence.first <= *end) || is_empty(sequence) || !sequence.counter ||
          !is_size_of_case(format_, *sequence.counter)) {
        continue;
      }
      end = ends_of(sequence).second;
      if (sequence.formula.offset != 0 || sequence.formula.is_power_of_two) continue;
      sequences_.push_back(&sequence);
      motions_[*sequence.counter].is_multiplied = true;
    }
    for (FieldId size = 0; size < motions_.size(); ++size) {
      if (!is_size_of_case(format_, size) || random.one_in(4)) continue;
      for (FieldId id = size + 1; id < motions_.size(); ++id) {
        if (format_.is_single(id) || format_.is_count(id) || motions_[id].index_of ||
            !beliefs_.is_bounded_by(id, size)) {
          continue;
        }
        motions_[id].index_of = size;
        motions_[size].is_multiplied = true;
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
      motion.axis = column < axes.size() ? axes[column] : None;
      if (motion.axis == None) {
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

std::optional<std::string> enlarged(const Blueprint& blueprint, Number tokens,
                                    const Beliefs& beliefs) {
  const std::string& input = blueprint.original;
  if (input.empty() || input.size() > most_bytes_of_original) return std::nullopt;
  const std::optional<Document> document = read_document(beliefs.format(), input);
  if (!document) return std::nullopt;
  const Number bytes = tokens * least_bytes_of_token;
  const std::vector<Number> ceilings = ceilings_of(beliefs, Random({blueprint.special_seed}));
  Random random({blueprint.seed});
  std::optional<std::string> large =
      random.one_in(3) ? stretched(input, bytes, beliefs.format(), ceilings, random)
                       : Tiling(*document, beliefs, ceilings, random).write(bytes / input.size());
  if (large && (large->size() <= input.size() || large->size() > most_made_up_bytes)) large.reset();
  return large;
}

}  // namespace joink::search
