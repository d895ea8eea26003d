// Any condition on what has been read, such as u != v, n % 2 == 0 or x[1] == 1, and that a number
// is prime.
#include <algorithm>
#include <functional>
#include <utility>

#include "constraints/rules/families.hpp"
#include "constraints/tree/primes.hpp"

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

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& /*memory*/) const override {
    std::string finding;
    const std::function<void(const Expression&)> describe = [&](const Expression& part) {
      const bool names_field =
          part.kind == Expression::Kind::Field ||
          (part.kind >= Expression::Kind::Element && part.kind <= Expression::Kind::Size);
      if (!names_field) std::for_each(part.operands.begin(), part.operands.end(), describe);
      if (!names_field || (part.is_word && part.kind != Expression::Kind::Field)) return;
      const std::string one = part.kind == Expression::Kind::Field
                                  ? describe_latest(format, part.id, values)
                                  : text_of(part, format) + " is " + part.number(values).text();
      if (finding.find(one) == std::string::npos) finding += (finding.empty() ? "" : " and ") + one;
    };
    describe(test_);
    return forbids(finding.empty() ? "the input has this here" : finding);
  }

  void print(Printout& printout) const override {
    printout.statements.emplace(node, "where " + printout.text(test_));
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

  void print(Printout& printout) const override {
    const std::string value = printout.text(value_);
    const std::string& name = printout.format.fields[field].name;
    if (printout.format.array_of(field)) {
      printout.statements.emplace(scope,
                                  "where " + name + "[" + printout.text(place_) + "] == " + value);
    } else {
      printout.statements.emplace(
          node, "where index != " + printout.text(place_) + " or " + name + " == " + value);
    }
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

  void print(Printout& printout) const override { printout.words[node] += " prime"; }
  void wish(Wishes& wishes) const override { wishes.in_turn = true; }
};

// In "where x[1] == 1", the element is known before the array is drawn.
void pin_elements_in(ClauseReader& clause, const Expression& test) {
  for (std::size_t own = 0; own < test.operands.size(); ++own) {
    const Expression& element = test.operands[own];
    if (test.kind == Expression::Kind::Both) pin_elements_in(clause, element);
    if (test.kind != Expression::Kind::Equal || element.kind != Expression::Kind::Element ||
        element.id != clause.field || element.is_word) {
      continue;
    }
    const Expression& place = element.operands[0];
    const Expression& value = test.operands[1 - own];
    const std::vector<FieldId> named = combined(test.kind, place, value).fields();
    const bool is_plain = place.kind == Expression::Kind::Index ||
                          place.kind == Expression::Kind::Field ||
                          place.kind == Expression::Kind::Constant;
    if (is_plain && clause.node != clause.format.fields[clause.field].node &&
        (named.empty() || named.back() < clause.field)) {
      clause.imply<PinnedElement>(clause.field, place, value);
    }
  }
}

}  // namespace

void parse_condition(ClauseReader& clause) {
  if (clause.says(Clause::Kind::OfField, "prime")) {
    if (clause.format.fields[clause.field].kind != Field::Kind::Numeric) {
      clause.fail("'prime' follows a number");
    }
    clause.state<Prime>(clause.field);
  }
  if (clause.kind != Clause::Kind::Where) return;
  clause.state<Condition>(clause.field, clause.test).node = clause.node;
  pin_elements_in(clause, clause.test);
}

#ifndef JOINK_STANDALONE
namespace {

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
  for (const FieldId other : survey.neighbours) {
    propose_difference(survey, confidence::fair, value_of(other));
  }
  for (const int offset : {-1, 0}) {
    propose_difference(survey, confidence::dormant, plus(index_in(sequence), offset));
  }
  const Expression first = constant(exact_of(survey.facts().first, survey.facts().decimals));
  survey.propose_positional<PinnedElement>(constant(1), first);
  if (const auto rows = survey.rows_of_square()) {
    survey.propose<PinnedElement>(confidence::likely, index_in(*rows), first);
  }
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
#endif

}  // namespace joink::constraints
