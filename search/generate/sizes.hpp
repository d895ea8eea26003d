// Draws the counts of a new input, so that it keeps within the tokens that it may have.
#pragma once

#include <vector>

#include "search/generate/compose.hpp"

namespace joink::search {

// One case, or the whole input, and how many tokens it may take.
struct Room {
  NodeId node;
  Number tokens;
  Number sharers = 1;  // So many cases share the limit of each count, which often binds their sum.
};

class Sizes {
 public:
  Sizes(Draft& draft, const Composition& order);

  // Until they are drawn, the counts in the room stand at their least.
  void begin(const Room& room);
  // Draws a count, or a field that bounds others. Returns false if the rules leave no value.
  bool draw(FieldId field, const Room& room);
  // How many tokens the node would have with the counts as they stand.
  Number tokens_in(NodeId id) const;
  // The fields of one element of a repeat.
  const std::vector<FieldId>& row_of(NodeId repeat) const { return rows_[repeat]; }

  bool awaits_pinned;  // The pinned value is yet to be drawn.

 private:
  Number least(FieldId count) const;
  Range allowed(FieldId field, const Room& room) const;
  Number largest_that_fits(FieldId field, Range range, const Room& room, bool with_later_counts);
  Number size_at(Scale scale, FieldId field, Range range, const Room& room);
  bool has_enough_rows_for(FieldId count) const;
  Number length_of(const Count& count) const;

  Draft& draft_;
  const Beliefs& beliefs_ = draft_.beliefs();
  const Constraints& format_ = beliefs_.format();
  const Composition& order_;
  std::vector<std::vector<FieldId>> rows_;
};

}  // namespace joink::search
