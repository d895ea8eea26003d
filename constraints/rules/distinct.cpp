// No value, pair or row comes twice in a sequence.
#include <algorithm>
#include <limits>
#include <utility>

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
    memory.keys.emplace(key_of(values), 0);
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& /*memory*/) const override {
    return forbids(is_of_one_token() ? describe_latest(format, field, values) + " once more"
                                     : "row " + std::to_string(values.indices[scope]) +
                                           " repeats an earlier one");
  }
  void print(Printout& printout) const override {
    printout.describe_elements(*this, "distinct", fields_);
  }

  void wish(Wishes& wishes) const override {
    if (!spanned_arrays.empty()) return;
    (fields_.size() == 1 ? wishes.distinct : wishes.distinct_rows) = true;
  }

#ifndef JOINK_STANDALONE
  Number most_elements(const Draft& draft) const override {
    Number rows = 1;
    for (const FieldId id : fields_) {
      const FieldFacts& facts = draft.beliefs().facts(id);
      if (facts.decimals > 0 || facts.seen.is_empty() || !spanned_arrays.empty()) {
        return std::numeric_limits<Number>::infinity();
      }
      const Range range = draft.range_of_column(id);
      rows *= std::max<Number>(range.high - range.low + 1, 0);
    }
    return rows;
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return fields_.size() == 1; }
#endif

 private:
  bool is_of_one_token() const { return fields_.size() == 1 && spanned_arrays.empty(); }

  std::string key_of(const Values& values) const {
    std::string key;
    for_each_item(fields_, values,
                  [&](const Item& item) { key.append(item.text()).push_back(' '); });
    return key;
  }

  std::vector<FieldId> fields_;
};

}  // namespace

void parse_distinct(ClauseReader& clause) {
  const bool is_permutation = clause.says(Clause::Kind::OfField, "permutation");
  if (!is_permutation && !clause.says(Clause::Kind::OfField, "distinct") &&
      !clause.says(Clause::Kind::OfRows, "distinct")) {
    return;
  }
  const std::vector<FieldId> columns = clause.columns();
  clause.over_elements(
      clause.state<Distinct>(*std::max_element(columns.begin(), columns.end()), columns), columns);
}

#ifndef JOINK_STANDALONE
void propose_distinct(Survey& survey) {
  if (!survey.is_in_sequence()) return;
  survey.propose<Distinct>(confidence::slight, std::vector{survey.field});
  const bool ends_pair = survey.is_number() && !survey.neighbours.empty();
  if (ends_pair) {
    survey.propose<Distinct>(confidence::fair, std::vector{survey.neighbours.back(), survey.field});
  }
  if (survey.field == survey.row.back() && survey.row.size() > (ends_pair ? 2 : 1)) {
    survey.propose<Distinct>(confidence::dormant, survey.row);
  }
}
#endif

}  // namespace joink::constraints
