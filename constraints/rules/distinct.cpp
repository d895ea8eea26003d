// No value, pair or row comes twice in a sequence.
#include <algorithm>
#include <limits>
#include <utility>

#include "constraints/draw/draft.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

// The fields are taken together. The rule's own field is the last of them.
class Distinct : public Rule {
 public:
  Distinct(const Constraints& format, FieldId of, std::vector<FieldId> fields)
      : Rule(format, of), fields_(std::move(fields)) {}

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.keys.count(key_of(values)) == 0;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.keys.insert(key_of(values));
  }

  void wish(Wishes& wishes) const override {
    (fields_.size() == 1 ? wishes.distinct : wishes.distinct_rows) = true;
  }

  Number most_elements(const Draft& draft) const override {
    Number rows = 1;
    for (const FieldId id : fields_) {
      const FieldFacts& facts = draft.beliefs().facts(id);
      if (facts.decimals > 0 || facts.seen.is_empty())
        return std::numeric_limits<Number>::infinity();
      const Range range = draft.range_of_column(id);
      rows *= std::max<Number>(range.high - range.low + 1, 0);
    }
    return rows;
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return fields_.size() == 1; }

 private:
  std::string key_of(const Values& values) const {
    std::string key;
    for (const FieldId id : fields_) {
      const Item& item = values.latest[id];
      key += item.word.empty() ? item.number.text() : item.word;
      key += ' ';
    }
    return key;
  }

  std::vector<FieldId> fields_;
};

}  // namespace

void propose_distinct(Survey& survey) {
  if (!survey.is_in_sequence()) return;
  survey.propose<Distinct>(confidence::slight, std::vector{survey.field});
  const bool ends_pair = survey.is_number() && !survey.neighbours.empty();
  if (ends_pair)
    survey.propose<Distinct>(confidence::fair, std::vector{survey.neighbours.back(), survey.field});
  if (survey.field == survey.row.back() && survey.row.size() > (ends_pair ? 2 : 1)) {
    survey.propose<Distinct>(confidence::dormant, survey.row);
  }
}

}  // namespace joink::constraints
