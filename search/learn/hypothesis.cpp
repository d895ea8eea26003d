#include "search/learn/hypothesis.hpp"

#include <algorithm>
#include <cmath>

namespace joink::search {
namespace {

constexpr double good_success = 0.6;
constexpr double inputs_to_prove = 15;

// Tiny inputs are often valid under a wrong format, and under a constraint that no rule describes.
constexpr std::size_t least_bytes_at_size = 150;
constexpr double good_success_at_size = 0.4;
constexpr double fading = 0.95;  // The first inputs are made before much is learnt.
constexpr double most_bonus_for_size = 3;
constexpr double cost_of_being_outgrown = 3.5;

constexpr double weight_of_cost = 0.8;
constexpr double weight_of_composing = 0.75;  // Even under a wrong format, many edits are valid.
constexpr double questions_to_halve_weight = 10;
constexpr double most_doubt = 50;

constexpr double worth_of_edit = 0.6;  // It explores less than a new input does.
constexpr double least_share_to_compose = 0.15;
constexpr double most_share_to_compose = 0.8;

}  // namespace

void Hypothesis::record(Origin origin, std::size_t bytes, bool was_accepted) {
  const auto add_to = [&](Record& record) {
    ++record.tried;
    record.accepted += was_accepted ? 1 : 0;
  };
  add_to(records_.at(static_cast<std::size_t>(origin)));
  if (origin != Origin::Composed || bytes < least_bytes_at_size) return;
  at_size_ = {fading * at_size_.tried, fading * at_size_.accepted};
  add_to(at_size_);
}

double Hypothesis::success_at_size() const { return at_size_.accepted / (at_size_.tried + 1); }

double Hypothesis::success(Origin origin) const { return success(origin, hopeful); }

double Hypothesis::success(Origin origin, const Record& prior) const {
  return (record_of(origin).accepted + prior.accepted) / (record_of(origin).tried + prior.tried);
}

double Hypothesis::weight() const { return weight_with(hopeful); }

double Hypothesis::likelihood() const { return weight_with(wary); }

double Hypothesis::weight_with(const Record& prior) const {
  const double share = std::lerp(success(Origin::Edited, prior), success(Origin::Composed, prior),
                                 weight_of_composing);
  const double questions =
      is_stuck() ? record_of(Origin::Experiment).tried + record_of(Origin::Probe).tried : 0;
  const double doubt = std::min(1 + std::pow(questions / questions_to_halve_weight, 2), most_doubt);
  const double cost = cost_ + (is_outgrown ? cost_of_being_outgrown : 0);
  return std::exp(-weight_of_cost * cost) * std::pow(share, 3) *
         (1 + most_bonus_for_size * success_at_size()) / doubt;
}

double Hypothesis::share_to_compose() const {
  const double composed = success(Origin::Composed);
  return std::clamp(composed / (composed + worth_of_edit * success(Origin::Edited)),
                    least_share_to_compose, most_share_to_compose);
}

bool Hypothesis::composes_well() const { return success(Origin::Composed) > good_success; }

bool Hypothesis::fails_at_size() const {
  const std::vector<Node>& nodes = beliefs.format().nodes;
  return success_at_size() < good_success_at_size &&
         std::ranges::any_of(
             nodes, [](const Node& node) { return node.count.field().has_value(); });
}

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
