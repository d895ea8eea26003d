// A number is at least or at most some expression: 1 <= u <= n, l < r, k <= r - l + 1.
#include <algorithm>
#include <cmath>
#include <utility>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

class Bound : public Rule {
 public:
  Bound(const Constraints& format, FieldId of, Side side, Expression limit, bool is_strict = false)
      : Rule(format, of),
        side_(side),
        limit_(std::move(limit)),
        is_strict_(is_strict),
        decimals_(format.fields[of].kind == Field::Kind::Length ? 0 : format.fields[of].decimals) {
    const std::vector<FieldId> others = limit_.fields();
    const std::optional<NodeId> repeat = format.enclosing(node, Node::Kind::Repeat);
    is_steady = !repeat || (!limit_.has_index() &&
                            std::none_of(others.begin(), others.end(), [&](FieldId other) {
                              return format.is_within(format.fields[other].node, *repeat);
                            }));
  }

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    const Exact limit = limit_.number(values);
    if (!limit.is_defined()) return false;
    const int order = compare(values.latest[field].number, limit);
    return order == 0 ? !is_strict_ : (order < 0) == (side_ == Side::Upper);
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& memory) const override {
    Range allowed{-infinite, infinite};
    for (const Rule* rule : format.all_rules()) {
      if (rule->field == field && rule->source == source &&
          dynamic_cast<const Bound*>(rule) != nullptr) {
        rule->narrow(allowed, values, memory);
      }
    }
    const std::string finding =
        describe_latest(format, field, values) + ", but " + source + " allows ";
    if (allowed.is_empty()) return finding + "no value here";
    const std::string value = values.latest[field].number.text();
    const std::string range = allowed.high == infinite ? "at least " + shown(allowed.low)
                              : allowed.low == -infinite
                                  ? "at most " + shown(allowed.high)
                                  : shown(allowed.low) + " to " + shown(allowed.high);
    if (!is_default) {
      return finding + range + "; " + (side_ == Side::Upper ? "raise" : "lower") +
             " the bound if " + value + " is allowed";
    }
    const std::optional<NodeId> array = format.array_of(field);
    const std::string length = !array ? ""
                               : format.nodes[*array].count.is_free
                                   ? "[...]"
                                   : "[" + text_of(format.nodes[*array].count.length, format) + "]";
    return finding + range + "; write '" + value + " <= " + format.fields[field].name + length +
           "' if " + value + " is allowed";
  }

  void print(Printout& printout) const override {
    Printout::Limits& limits = printout.limits_of(field, side_);
    limits.values.push_back(limit_);
    limits.is_strict = is_strict_;
  }

  void wish(Wishes& wishes) const override { wishes.in_turn |= !is_steady; }

  void narrow(Range& range, const Values& values, const Memory& /*memory*/) const override {
    const Exact limit = limit_.number(values);
    if (!limit.is_defined()) {
      range = {};
    } else if (side_ == Side::Upper) {
      range.high = std::min(range.high, last_up_to(limit));
    } else {
      range.low = std::max(range.low, -last_up_to(Exact(0) - limit));
    }
  }

#ifndef JOINK_STANDALONE
  std::optional<Tie> tie() const override {
    using enum Expression::Kind;
    Tie tie{.side = side_,
            .offset = !is_strict_            ? 0.0L
                      : side_ == Side::Upper ? -1
                                             : 1,
            .is_negated = limit_.kind == Negative};
    const bool has_offset =
        (limit_.kind == Sum || limit_.kind == Difference) && limit_.operands[1].kind == Constant;
    if (has_offset) {
      tie.offset += (limit_.kind == Sum ? 1 : -1) * limit_.operands[1].constant.approximately();
    }
    const Expression& base = has_offset || tie.is_negated ? limit_.operands[0] : limit_;
    if (base.kind == Field) tie.other = base.id;
    return base.kind == Field || base.kind == Index ? std::optional(tie) : std::nullopt;
  }
#endif

  bool is_default = false;  // It is the lower bound that goes without saying.

 private:
  std::string shown(Number number) const {
    const Exact scale = power(10, decimals_);
    return (Exact(static_cast<Wide>(std::round(std::clamp(number, -past_64_bits, past_64_bits) *
                                               scale.approximately()))) /
            scale)
        .text();
  }

  // The greatest value of the field's precision that does not pass the limit.
  Number last_up_to(const Exact& limit) const {
    if (decimals_ == most_digits) return limit.approximately();
    if (decimals_ == 0 && limit.is_whole()) return limit.approximately() - (is_strict_ ? 1 : 0);
    const Exact units = limit * power(10, decimals_);
    if (!units.is_defined()) return limit.approximately();
    return (Exact(units.floor() - (is_strict_ && units.is_whole() ? 1 : 0)) / power(10, decimals_))
        .approximately();
  }

  Side side_;
  Expression limit_;
  bool is_strict_;
  int decimals_;
};

// Each operand of an upper min(...) is a bound of its own, and so is each of a lower max(...).
void add_bounds(ClauseReader& clause, Side side, const Expression& limit, bool is_strict) {
  if (limit.kind == (side == Side::Upper ? Expression::Kind::Least : Expression::Kind::Greatest)) {
    for (const Expression& operand : limit.operands) add_bounds(clause, side, operand, is_strict);
    return;
  }
  auto& bound = clause.state<Bound>(clause.field, side, limit, is_strict);
  bound.is_default = clause.is_default;
  bound.is_implied = clause.kind == Clause::Kind::Where;
}

// A condition such as "where x <= y" holds a bound, which makes its field far easier to draw.
void add_bounds_in(ClauseReader& clause, const Expression& test) {
  using Kind = Expression::Kind;
  for (std::size_t own = 0; own < test.operands.size(); ++own) {
    if (test.kind == Kind::Both) add_bounds_in(clause, test.operands[own]);
    if (test.kind < Kind::Less || test.kind > Kind::Equal ||
        !(test.operands[own] == value_of(clause.field))) {
      continue;
    }
    const Expression& limit = test.operands[1 - own];
    const std::vector<FieldId> named = limit.fields();
    if (!named.empty() && named.back() >= clause.field) continue;
    if (own == 0 || test.kind == Kind::Equal) {
      add_bounds(clause, Side::Upper, limit, test.kind == Kind::Less);
    }
    if (own == 1 || test.kind == Kind::Equal) {
      add_bounds(clause, Side::Lower, limit, test.kind == Kind::Less);
    }
  }
}

}  // namespace

void parse_bound(ClauseReader& clause) {
  const bool is_bound =
      clause.kind == Clause::Kind::LowerBound || clause.kind == Clause::Kind::UpperBound;
  if (is_bound || (clause.kind == Clause::Kind::Where &&
                   clause.format.fields[clause.field].kind != Field::Kind::Word)) {
    add_bounds_in(clause, clause.test);
  }
}

#ifndef JOINK_STANDALONE
std::shared_ptr<const Rule> constant_bound(const Constraints& format, FieldId field, Side side,
                                           const Exact& limit) {
  return std::make_shared<Bound>(format, field, side, constant(limit));
}

namespace {

constexpr std::size_t widest_row_with_differences = 5;

// A single field bounds a whole sequence only from above, as n does for a vertex.
void propose_ceiling(Survey& survey, FieldId single) {
  survey.propose<Bound>(confidence::fair, Side::Upper, plus(value_of(single), -1));
  survey.propose<Bound>(confidence::strong, Side::Upper, value_of(single));
  if (survey.facts().seen.low < 0) {
    survey.propose<Bound>(
        confidence::likely, Side::Lower,
        Expression{.kind = Expression::Kind::Negative, .operands = {value_of(single)}});
  }
}

void propose_comparisons(Survey& survey, FieldId other, double at_first) {
  for (const int offset : {-1, 0}) {
    survey.propose<Bound>(at_first, Side::Upper, plus(value_of(other), offset));
  }
  for (const int offset : {0, 1}) {
    survey.propose<Bound>(at_first, Side::Lower, plus(value_of(other), offset));
  }
  if (!survey.is_in_sequence()) {
    survey.propose<Bound>(at_first, Side::Lower, plus(value_of(other), -1));
  }
}

// These bound a rank within a range, or a length that starts at some place.
void propose_differences(Survey& survey) {
  std::vector<FieldId> ends = survey.singles;
  ends.insert(ends.end(), survey.neighbours.begin(), survey.neighbours.end());
  for (const FieldId start : survey.neighbours) {
    for (const FieldId end : ends) {
      if (end == start) continue;
      const Expression room =
          combined(Expression::Kind::Difference, value_of(end), value_of(start));
      for (const int offset : {-1, 0, 1}) {
        survey.propose<Bound>(confidence::dormant, Side::Upper, plus(room, offset));
      }
    }
  }
}

// A field may bound the length of a word or of a list, if the examples show them about as large.
void propose_for_length(Survey& survey, const Count& count) {
  constexpr Number widest_ratio = 4;
  if (!count.is_free) return;
  const FieldId length = count.length.id;
  const Range own = survey.beliefs.facts(length).seen;
  std::vector<FieldId> others = survey.singles;
  others.insert(others.end(), survey.neighbours.begin(), survey.neighbours.end());
  for (const FieldId other : others) {
    const Range theirs = survey.beliefs.facts(other).seen;
    if (theirs.high > widest_ratio * (own.high + 1) || survey.format.counts_cases(other)) continue;
    const bool may_be_equal = theirs.low == own.low && theirs.high == own.high;
    for (const Side side : {Side::Upper, Side::Lower}) {
      if (side == Side::Lower && !may_be_equal) continue;
      survey.beliefs.add({std::make_shared<Bound>(survey.format, length, side, value_of(other)),
                          may_be_equal ? confidence::slight : confidence::dormant});
    }
  }
}

// An earlier array bounds one of the same length element by element, and a single field by its
// ends.
void propose_by_array(Survey& survey, FieldId other) {
  using enum Expression::Kind;
  const Constraints& format = survey.format;
  const std::optional<NodeId> own = format.array_of(survey.field);
  if (own &&
      format.nodes[*own].count.length == format.nodes[*format.array_of(other)].count.length) {
    const Expression element{.kind = Element, .id = other, .operands = {index_in(*own)}};
    for (const int offset : {0, 1}) {
      survey.propose<Bound>(confidence::dormant, Side::Upper, plus(element, -offset));
      survey.propose<Bound>(confidence::dormant, Side::Lower, plus(element, offset));
    }
  }
  if (survey.is_in_sequence()) return;
  const Expression highest{.kind = Highest, .id = other};
  for (const int offset : {0, 1}) {
    survey.propose<Bound>(confidence::dormant, Side::Lower, plus(highest, offset));
  }
  survey.propose<Bound>(confidence::dormant, Side::Upper, highest);
  survey.propose<Bound>(confidence::dormant, Side::Upper, Expression{.kind = Lowest, .id = other});
}

}  // namespace

void propose_bound(Survey& survey) {
  const Constraints& format = survey.format;
  const NodeId node = format.fields[survey.field].node;
  propose_for_length(survey, format.nodes[node].count);
  if (const auto array = format.array_of(survey.field)) {
    propose_for_length(survey, format.nodes[*array].count);
  }
  if (!survey.is_number()) return;
  for (FieldId other = 0; other < survey.field; ++other) {
    if (format.fields[other].is_kept && format.fields[other].kind == Field::Kind::Numeric &&
        format.is_within(node, format.optional_part_of(*format.array_of(other)))) {
      propose_by_array(survey, other);
    }
  }
  for (const FieldId single : survey.singles) {
    if (survey.is_in_sequence()) {
      propose_ceiling(survey, single);
    } else {
      propose_comparisons(
          survey, single,
          survey.format.counts_cases(single) ? confidence::none : confidence::slight);
    }
  }
  if (!survey.is_in_sequence()) return;
  for (const FieldId other : survey.neighbours) {
    propose_comparisons(survey, other, confidence::fair);
  }
  if (survey.row.size() <= widest_row_with_differences) propose_differences(survey);
  const Expression index = index_in(*survey.format.sequence_of(survey.field));
  for (const int offset : {-2, -1, 0}) {
    survey.propose_positional<Bound>(Side::Upper, plus(index, offset));
  }
  survey.propose_positional<Bound>(Side::Lower, index);
}
#endif

}  // namespace joink::constraints
