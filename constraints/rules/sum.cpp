// The values of a sequence add up to a total that the input states.
#include "constraints/draw/draft.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

class AddsUp : public Rule {
 public:
  AddsUp(const Constraints& format, FieldId of, FieldId total) : Rule(format, of), total_(total) {}

  void note(const Values& values, Memory& memory) const override {
    memory.total = memory.total + values.latest[field].number;
  }
  bool admits_end(const Values& values, const Memory& memory) const override {
    return memory.total == values.latest[total_].number;
  }

  // The total stands before its parts, and is written again once they are known.
  void finish(Draft& draft, const Memory& memory) const override {
    draft.set(total_, memory.total.approximately());
    draft.rewritten.push_back(total_);
  }

 private:
  FieldId total_;
};

}  // namespace

void propose_sum(Survey& survey) {
  if (!survey.is_number() || !survey.is_in_sequence()) return;
  for (const FieldId total : survey.singles) {
    if (!survey.beliefs.facts(total).is_count) survey.propose<AddsUp>(confidence::dormant, total);
  }
}

}  // namespace joink::constraints
