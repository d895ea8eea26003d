// The elements of a sequence come in order: sorted values or rows, and intervals that follow each
// other.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/text/escape.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

struct Order {
  const char* word;
  int direction;
  bool is_strict;
};

constexpr std::array<Order, 4> orders = {{{"sorted", 1, false},
                                          {"increasing", 1, true},
                                          {"nonincreasing", -1, false},
                                          {"decreasing", -1, true}}};

// Rows are compared field by field. The direction is 1 if they rise, and -1 if they fall.
class Sorted : public Rule {
 public:
  Sorted(const Constraints& format, FieldId of, int direction, bool is_strict,
         std::vector<FieldId> fields = {})
      : Rule(format, of),
        direction_(direction),
        is_strict_(is_strict),
        fields_(fields.empty() ? std::vector{of} : std::move(fields)) {}

  bool admits(const Values& values, const Memory& memory) const override {
    if (memory.total == Exact(0)) return true;
    const int order = order_of(fields_, values, memory);
    return order == 0 ? !is_strict_ : (order > 0) == (direction_ > 0);
  }

  void note(const Values& values, Memory& memory) const override {
    memory.total = 1;
    memory.row.clear();
    for_each_item(fields_, values, [&](const Item& item) { memory.row.push_back(item); });
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& memory) const override {
    if (!is_of_one_token()) {
      return forbids("row " + std::to_string(values.indices[scope]) + " is out of order");
    }
    const Item& before = memory.row.front();
    return forbids(describe_latest(format, field, values) + " after " +
                   (before.word.empty() ? before.number.text() : quote(before.word)));
  }

  void print(Printout& printout) const override {
    const auto* const word = std::find_if(orders.begin(), orders.end(), [&](const Order& one) {
      return one.direction == direction_ && one.is_strict == is_strict_;
    });
    printout.describe_elements(*this, word->word, fields_);
  }

  void wish(Wishes& wishes) const override {
    if (is_of_one_token()) wishes.direction = direction_;
    (is_of_one_token() ? wishes.distinct : wishes.distinct_rows) |= is_strict_;
  }

#ifndef JOINK_STANDALONE
  // The last field of a row is bound only where the fields before it tie.
  void narrow(Range& range, const Values& values, const Memory& memory) const override {
    if (memory.row.empty() || !spanned_arrays.empty() || fields_.back() != field) return;
    for (std::size_t i = 0; i + 1 < fields_.size(); ++i) {
      if (compare(values.latest[fields_[i]], memory.row[i]) != 0) return;
    }
    const Number last = memory.row.back().number.approximately();
    const Number next = last + (is_strict_ && last == std::floor(last) ? direction_ : 0);
    range = range.within(direction_ > 0 ? Range{next, infinite} : Range{-infinite, next});
  }

  bool draw_ahead(Draft& draft, std::size_t count) const override {
    if (!is_of_one_token() || draft.beliefs().format().fields[field].kind != Field::Kind::Word) {
      return true;
    }
    std::vector<std::string>& words = draft.draw_words(field, count, is_strict_);
    std::ranges::sort(words, [&](const std::string& a, const std::string& b) {
      return direction_ > 0 ? a < b : b < a;
    });
    return words.size() == count;
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return true; }
#endif

 private:
  bool is_of_one_token() const { return fields_.size() == 1 && spanned_arrays.empty(); }

  int order_of(const std::vector<FieldId>& fields, const Values& values,
               const Memory& memory) const {
    int order = 0;
    std::size_t at = 0;
    for_each_item(fields, values, [&](const Item& item) {
      if (order == 0) order = at < memory.row.size() ? compare(item, memory.row[at++]) : 1;
    });
    return order == 0 && at < memory.row.size() ? -1 : order;
  }

  int direction_;
  bool is_strict_;
  std::vector<FieldId> fields_;
};

// Each interval starts after the one before has ended. The rule's field is the end.
class Apart : public Rule {
 public:
  Apart(const Constraints& format, FieldId end, FieldId start) : Rule(format, end), start_(start) {}

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.row.empty() || compare(values.latest[start_], memory.row.front()) > 0;
  }

  void note(const Values& values, Memory& memory) const override {
    memory.row.assign(1, values.latest[field]);
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& memory) const override {
    return forbids(describe_latest(format, start_, values) + " after an interval that ends at " +
                   memory.row.front().number.text());
  }
  void print(Printout& printout) const override {
    printout.describe_elements(*this, "disjoint", {start_, field}, true);
  }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    if (!draft.can_draw_pair(start_, field)) return true;
    if (!draft.draw_column(start_, 2 * count, true)) return false;
    std::vector<Number> ends = std::exchange(draft.column(start_).drawn_ahead, {});
    std::ranges::sort(ends);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      draft.column(i % 2 == 0 ? start_ : field).drawn_ahead.push_back(ends[i]);
    }
    return true;
  }

  // It suits rows that are known to be intervals.
  bool is_special_case(const Beliefs& beliefs) const override {
    return beliefs.is_bounded_by(field, start_, Side::Lower);
  }
#endif

 private:
  FieldId start_;
};

}  // namespace

void parse_order(ClauseReader& clause) {
  if (clause.says(Clause::Kind::OfRows, "disjoint")) {
    const auto [start, end] = clause.pair();
    clause.state<Apart>(end, start).scope = clause.node;
  }
  for (const auto& [word, direction, is_strict] : orders) {
    if (!clause.says(Clause::Kind::OfField, word) && !clause.says(Clause::Kind::OfRows, word)) {
      continue;
    }
    // Where rows are in order, so are their beginnings, and that is how they get drawn.
    std::vector<FieldId> columns = clause.columns();
    for (bool is_whole = true; !columns.empty(); columns.pop_back(), is_whole = false) {
      Rule& rule = clause.state<Sorted>(*std::max_element(columns.begin(), columns.end()),
                                        direction, is_strict && is_whole, columns);
      rule.is_implied = !is_whole;
      clause.over_elements(rule, columns);
      if (!rule.spanned_arrays.empty()) break;
    }
  }
}

#ifndef JOINK_STANDALONE
void propose_order(Survey& survey) {
  if (!survey.is_number() || !survey.is_in_sequence()) return;
  for (const int direction : {-1, 1}) {
    for (const bool is_strict : {true, false}) {
      survey.propose_positional<Sorted>(direction, is_strict);
    }
  }
  if (!survey.neighbours.empty()) {
    survey.propose<Apart>(confidence::dormant, survey.neighbours.back());
  }
}
#endif

}  // namespace joink::constraints
