// What has been read adds up to at most, at least or exactly some limit.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

class Sum : public Rule {
 public:
  Sum(const Constraints& format, const Clause& clause, Range terms)
      : Rule(format, clause.field),
        kind_(clause.test.kind),
        is_capped_(clause.is_capped),
        term_(clause.test.operands[0]),
        limit_(clause.test.operands[1]),
        terms_(terms) {
    node = clause.term_node;
    scope = clause.node;
    for (NodeId id = node; id != scope;) {
      id = format.nodes[id].parent;
      if (format.nodes[id].kind == Node::Kind::Repeat) repeats_.push_back(id);
    }
    is_certain_ = format.nodes[format.optional_part_of(node)].parent == scope;
    // A limit that is read later is known only at the end of the braces.
    const std::vector<FieldId> named = limit_.fields();
    is_early_ = named.empty() || named.back() < field;
    while (!is_early_ && !format.is_within(format.fields[named.back()].node, scope)) {
      scope = format.nodes[scope].parent;
    }
  }

  bool admits(const Values& values, const Memory& memory) const override {
    const Exact total = memory.total + term_.number(values);
    return total.is_defined() && (!can_only_grow() || is_within_cap(total, values));
  }
  void note(const Values& values, Memory& memory) const override {
    memory.total = memory.total + term_.number(values);
  }
  bool admits_end(const Values& values, const Memory& memory) const override {
    const Exact limit = limit_.number(values);
    if (!limit.is_defined()) return false;
    const int order = compare(memory.total, limit);
    return order == 0 ? kind_ != Expression::Kind::Less
                      : kind_ != Expression::Kind::Equal && (order < 0) == is_capped_;
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& memory) const override {
    const bool has_ended = kind_ == Expression::Kind::Equal || !can_only_grow();
    return forbids("the sum of " + text_of_term(format) +
                   (has_ended ? " is " + memory.total.text() + " so far"
                              : " reaches " + (memory.total + term_.number(values)).text()));
  }

  void print(Printout& printout) const override {
    const std::string sign =
        kind_ == Expression::Kind::Equal
            ? "=="
            : std::string(is_capped_ ? "<" : ">") + (kind_ == Expression::Kind::AtMost ? "=" : "");
    printout.statements.emplace(
        scope, "sum " + text_of_term(printout.format) + " " + sign + " " + printout.text(limit_));
  }

#ifndef JOINK_STANDALONE
  bool leaves_room(const Values& values, const Memory& memory) const override {
    return !can_only_grow() ||
           term_.number(values).approximately() <= room_for_term(values, memory).high;
  }

  void narrow(Range& range, const Values& values, const Memory& memory) const override {
    if (term_ == value_of(field)) range = range.within(room_for_term(values, memory));
    const bool counts_low_values = term_.kind == Expression::Kind::Less &&
                                   term_.operands[0] == value_of(field) &&
                                   term_.operands[1].kind == Expression::Kind::Constant;
    if (counts_low_values && room_for_term(values, memory).high < 1) {
      range.low = std::max(range.low, std::ceil(term_.operands[1].constant.approximately()));
    }
  }

  Number most_elements(const Draft& draft) const override {
    return can_only_grow() && is_certain_ && terms_.low > 0
               ? std::max(range_of(limit_, draft.beliefs().format()).high, 0.0L) / terms_.low
               : infinite;
  }

  // Values that are drawn one by one would leave the later ones nothing, so all are scaled down
  // alike.
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    Draft::Column& column = draft.column(field);
    const bool is_plain = term_ == value_of(field) && !column.wishes.in_turn &&
                          !column.wishes.distinct && !draft.beliefs().facts(field).is_count &&
                          draft.beliefs().format().fields[field].kind == Field::Kind::Numeric &&
                          draft.beliefs().facts(field).decimals == 0;
    if (!is_plain || !can_only_grow() || !is_certain_ || !draft.draw_column(field, count, false)) {
      return true;
    }
    const Range range = draft.range_of_column(field);
    const Number least = range.low * static_cast<Number>(count);
    const Number excess = std::reduce(column.drawn_ahead.begin(), column.drawn_ahead.end()) - least;
    Number room = std::floor(cap(draft.values())) - least;
    const bool fills = kind_ == Expression::Kind::Equal || (excess > room && draft.random().coin());
    const Number share = excess > room ? room / excess : 1;
    for (Number& value : column.drawn_ahead) {
      room -= (value = range.low + std::floor((value - range.low) * share)) - range.low;
    }
    for (std::size_t left = count, at = draft.random().below(count); fills && left > 0;
         --left, at = (at + 1) % count) {
      const Number more = std::min(range.high - column.drawn_ahead[at],
                                   std::ceil(room / static_cast<Number>(left)));
      column.drawn_ahead[at] += more;
      room -= more;
    }
    return share >= 0;
  }
#endif

 private:
  std::string text_of_term(const Constraints& format) const {
    return (term_.is_condition() ? factor_text_of : text_of)(term_, format);
  }
  bool can_only_grow() const { return is_capped_ && is_early_ && terms_.low >= 0; }
  bool is_within_cap(const Exact& total, const Values& values) const {
    const Exact limit = limit_.number(values);
    return limit.is_defined() && compare(total, limit) < (kind_ == Expression::Kind::Less ? 0 : 1);
  }

#ifndef JOINK_STANDALONE
  Number cap(const Values& values) const {
    return limit_.number(values).approximately() - (kind_ == Expression::Kind::Less ? 1 : 0);
  }

  // Each element that is still to come is taken to have one term.
  Range room_for_term(const Values& values, const Memory& memory) const {
    if (!is_early_) return {-infinite, infinite};
    Number left = 0;
    for (const NodeId repeat : repeats_) {
      left += static_cast<Number>(values.sizes[repeat] -
                                  std::min(values.indices[repeat], values.sizes[repeat]));
    }
    const Number total = memory.total.approximately();
    const bool has_floor = is_certain_ && (!is_capped_ || kind_ == Expression::Kind::Equal);
    return {has_floor
                ? std::ceil(limit_.number(values).approximately() +
                            (kind_ == Expression::Kind::Less ? 1 : 0) - total - left * terms_.high)
                : -infinite,
            is_capped_ ? cap(values) - total - left * terms_.low : infinite};
  }
#endif

  Expression::Kind kind_;
  bool is_capped_;
  Expression term_;
  Expression limit_;
  Range terms_;
  std::vector<NodeId> repeats_;  // These lie between the term and the scope.
  bool is_certain_;              // Each element of the scope has exactly one term.
  bool is_early_;                // The limit is known before the first term.
};

#ifndef JOINK_STANDALONE
// The examples show that the values of a sequence add up to a total that the input states.
class AddsUp : public Rule {
 public:
  AddsUp(const Constraints& format, FieldId of, FieldId total) : Rule(format, of), total_(total) {}

  void note(const Values& values, Memory& memory) const override {
    memory.total = memory.total + values.latest[field].number;
  }
  bool admits_end(const Values& values, const Memory& memory) const override {
    return memory.total == values.latest[total_].number;
  }

  void print(Printout& printout) const override {
    printout.statements.emplace(
        scope, "sum " + printout.text(value_of(field)) + " == " + printout.text(value_of(total_)));
  }

  // The total stands before its parts, and is written again once they are known.
  void finish(Draft& draft, const Memory& memory) const override {
    draft.set(total_, memory.total.approximately());
    draft.rewritten.push_back(total_);
  }

 private:
  FieldId total_;
};
#endif

}  // namespace

void parse_sum(ClauseReader& clause) {
  if (clause.kind == Clause::Kind::Sum) {
    clause.state<Sum>(clause, range_of(clause.test.operands[0], clause.format));
  }
}

#ifndef JOINK_STANDALONE
std::shared_ptr<const Rule> rule_of_sum(const Constraints& format, FieldId field, Expression test,
                                        Range terms) {
  const NodeId node = format.fields[field].node;
  return std::make_shared<Sum>(format,
                               Clause{.kind = Clause::Kind::Sum,
                                      .field = field,
                                      .node = format.enclosing(node, Node::Kind::Repeat).value(),
                                      .test = std::move(test),
                                      .is_capped = true,
                                      .term_node = node},
                               terms);
}

// A single field may be the total of the values, or may cap that, or the number of negative ones.
void propose_sum(Survey& survey) {
  if (!survey.is_number() || !survey.is_in_sequence()) return;
  const Number least = survey.facts().seen.low;
  const Expression value = value_of(survey.field);
  const Expression term = least < 0 ? combined(Expression::Kind::Less, value, constant(0)) : value;
  const Range terms =
      least < 0 ? Range{0, 1} : Range{std::min<Number>(std::floor(least), 1), infinite};
  for (const FieldId total : survey.singles) {
    if (survey.beliefs.facts(total).is_count) continue;
    survey.propose<AddsUp>(confidence::dormant, total);
    survey.beliefs.add(
        {rule_of_sum(survey.format, survey.field,
                     combined(Expression::Kind::AtMost, term, value_of(total)), terms),
         confidence::dormant});
  }
}
#endif

}  // namespace joink::constraints
