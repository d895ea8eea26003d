#include "search/learn/hypothesis.hpp"

#include <algorithm>
#include <cmath>

namespace joink::search {
namespace {

constexpr double good_success = 0.6;
constexpr double inputs_to_prove = 15;

constexpr double weight_of_cost = 0.8;
constexpr double weight_of_composing = 0.75;  // Even under a wrong format, many edits are valid.
constexpr double questions_to_halve_weight = 10;
constexpr double most_doubt = 50;

constexpr double worth_of_edit = 0.6;  // It explores less than a new input does.
constexpr double least_share_to_compose = 0.15;
constexpr double most_share_to_compose = 0.8;

}  // namespace

void Hypothesis::record(Origin origin, bool was_accepted) {
  Record& record = records_.at(static_cast<std::size_t>(origin));
  ++record.tried;
  record.accepted += was_accepted ? 1 : 0;
}

double Hypothesis::success(Origin origin) const {
  return (record_of(origin).accepted + 1) / (record_of(origin).tried + 1.5);
}

double Hypothesis::weight() const {
  const double share =
      std::lerp(success(Origin::Edited), success(Origin::Composed), weight_of_composing);
  const double questions =
      is_stuck() ? record_of(Origin::Experiment).tried + record_of(Origin::Probe).tried : 0;
  const double doubt = std::min(1 + std::pow(questions / questions_to_halve_weight, 2), most_doubt);
  return std::exp(-weight_of_cost * cost_) * std::pow(share, 3) / doubt;
}

double Hypothesis::share_to_compose() const {
  const double composed = success(Origin::Composed);
  return std::clamp(composed / (composed + worth_of_edit * success(Origin::Edited)),
                    least_share_to_compose, most_share_to_compose);
}

bool Hypothesis::composes_well() const { return success(Origin::Composed) > good_success; }

bool Hypothesis::is_proven() const {
  return composes_well() && record_of(Origin::Composed).accepted >= inputs_to_prove && !is_stuck();
}

// A format that fits by chance may give only valid inputs, since it never gets to change some
// number, or to raise a count to where two formulas differ.
bool Hypothesis::is_stuck() const {
  const std::vector<Field>& fields = beliefs.format().fields;
  for (FieldId field = 0; field < fields.size(); ++field) {
    const FieldFacts& facts = beliefs.facts(field);
    if (fields[field].kind != Field::Kind::Numeric || !facts.is_single) continue;
    if (facts.is_constant() || (facts.is_count && facts.seen.high <= 2)) return true;
  }
  return false;
}

}  // namespace joink::search
