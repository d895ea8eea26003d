// The elements of a sequence come in order: sorted values or rows, and intervals that follow each
// other.
#include <algorithm>
#include <utility>

#include "constraints/draw/draft.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

// Rows are compared field by field. The direction is 1 if they rise, and -1 if they fall.
class Sorted : public Rule {
 public:
  Sorted(const Constraints& format, FieldId of, int direction, bool is_strict)
      : Rule(format, of), direction_(direction), is_strict_(is_strict) {}

  bool admits(const Values& values, const Memory& memory) const override {
    if (memory.row.empty()) return true;
    const int order = compare(values.latest[field], memory.row.front());
    return order == 0 ? !is_strict_ : (order > 0) == (direction_ > 0);
  }

  void note(const Values& values, Memory& memory) const override {
    memory.row.assign(1, values.latest[field]);
  }

  void wish(Wishes& wishes) const override {
    wishes.direction = direction_;
    wishes.distinct |= is_strict_;
  }

  void narrow(Range& range, const Values& /*values*/, const Memory& memory) const override {
    if (memory.row.empty()) return;
    const Number next = memory.row.front().number.approximately() + (is_strict_ ? direction_ : 0);
    range = direction_ > 0 ? Range{std::max(range.low, next), range.high}
                           : Range{range.low, std::min(range.high, next)};
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return true; }

 private:
  int direction_;
  bool is_strict_;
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

  bool draw_ahead(Draft& draft, std::size_t count) const override {
    if (!draft.can_draw_pair(start_, field)) return true;
    if (!draft.draw_column(start_, 2 * count, true)) return false;
    std::vector<Number> ends = std::exchange(draft.column(start_).drawn_ahead, {});
    std::ranges::sort(ends);
    for (std::size_t i = 0; i < ends.size(); ++i)
      draft.column(i % 2 == 0 ? start_ : field).drawn_ahead.push_back(ends[i]);
    return true;
  }

 private:
  FieldId start_;
};

}  // namespace

void propose_order(Survey& survey) {
  if (!survey.is_number() || !survey.is_in_sequence()) return;
  for (const int direction : {-1, 1}) {
    for (const bool is_strict : {true, false})
      survey.propose_positional<Sorted>(direction, is_strict);
  }
  if (!survey.neighbours.empty())
    survey.propose<Apart>(confidence::dormant, survey.neighbours.back());
}

}  // namespace joink::constraints
