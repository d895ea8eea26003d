// Any condition on what has been read, such as u != v, n % 2 == 0 or x[1] == 1, and that a number
// is prime.
#include <algorithm>
#include <utility>

#include "constraints/draw/primes.hpp"
#include "constraints/draw/tokens.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

class Condition : public Rule {
 public:
  Condition(const Constraints& format, FieldId of, Expression test)
      : Rule(format, of), test_(std::move(test)) {
    is_local =
        test_.fields() == std::vector{of} && !test_.has_index() && !format.fields[of].is_kept;
  }

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    return test_.is_true(values);
  }

 private:
  Expression test_;
};

// One element of a sequence has a given value.
class PinnedElement : public Rule {
 public:
  PinnedElement(const Constraints& format, FieldId of, Expression place, Expression value)
      : Rule(format, of), place_(std::move(place)), value_(std::move(value)) {}

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    return !is_reached(values) || values.latest[field].number == value_.number(values);
  }

  void wish(Wishes& wishes) const override {
    if (place_ == constant(1) && value_.kind == Expression::Kind::Constant) {
      wishes.first = value_.constant.approximately();
    } else {
      wishes.in_turn = true;
    }
  }

  void narrow(Range& range, const Values& values, const Memory& /*memory*/) const override {
    if (is_reached(values)) range.low = range.high = value_.number(values).approximately();
  }

 private:
  bool is_reached(const Values& values) const {
    return place_.number(values) == Exact(values.indices[scope]);
  }

  Expression place_;
  Expression value_;
};

class Prime : public Rule {
 public:
  Prime(const Constraints& format, FieldId of) : Rule(format, of) { is_local = true; }

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    return is_prime(values.latest[field].number.approximately());
  }

  void wish(Wishes& wishes) const override { wishes.in_turn = true; }
};

void propose_difference(Survey& survey, double at_first, Expression other) {
  survey.propose<Condition>(
      at_first, combined(Expression::Kind::Different, value_of(survey.field), std::move(other)));
}

void propose_for_single(Survey& survey) {
  for (const FieldId other : survey.singles) {
    propose_difference(survey,
                       survey.format.counts_cases(other) ? confidence::none : confidence::slight,
                       value_of(other));
  }
  const Expression half =
      combined(Expression::Kind::Remainder, value_of(survey.field), constant(2));
  for (const int rest : {0, 1}) {
    survey.propose<Condition>(confidence::none,
                              combined(Expression::Kind::Equal, half, constant(rest)));
  }
}

void propose_for_sequence(Survey& survey, NodeId sequence) {
  for (const FieldId other : survey.neighbours)
    propose_difference(survey, confidence::fair, value_of(other));
  for (const int offset : {-1, 0})
    propose_difference(survey, confidence::dormant, plus(index_in(sequence), offset));
  const Expression first = constant(exact_of(survey.facts().first, survey.facts().decimals));
  survey.propose_positional<PinnedElement>(constant(1), first);
  if (const auto rows = survey.rows_of_square())
    survey.propose<PinnedElement>(confidence::likely, index_in(*rows), first);
}

}  // namespace

void propose_condition(Survey& survey) {
  if (!survey.is_number()) return;
  survey.propose<Prime>(confidence::dormant);
  if (survey.facts().seen.low < 0) propose_difference(survey, confidence::dormant, constant(0));
  if (const auto sequence = survey.format.sequence_of(survey.field)) {
    propose_for_sequence(survey, *sequence);
  } else {
    propose_for_single(survey);
  }
}

}  // namespace joink::constraints
