// Draws the counts of a new input, so that it keeps within the tokens that it may have.
#pragma once

#include <optional>
#include <vector>

#include "problem/search/compose.hpp"
#include "problem/search/field_values.hpp"

namespace joink::problem {

// The parts of one case, or of the whole input, and how many tokens they may take.
struct Block {
  std::size_t first;
  std::size_t end;
  Number tokens;
  Number sharers = 1;  // So many cases share the limit of each count, which often binds their sum.
};

class Sizes {
 public:
  Sizes(const InputModel& model, const Composition& order, FieldValues& values, Random& random)
      : model_(model), layout_(model.layout()), order_(order), values_(values), random_(random) {}

  // Until they are drawn, the block's counts stand at their least.
  void begin(const Block& block);

  // Draws a count, or a field that bounds others. Returns nothing if the rules leave no value.
  std::optional<Number> draw(FieldId field, const Block& block, std::size_t index);

  bool awaits_pinned() const { return awaits_pinned_; }

 private:
  Number least(FieldId count) const;
  Range allowed(FieldId field, const Block& block, std::size_t index) const;
  Number largest_that_fits(FieldId field, Range range, const Block& block, bool with_later_counts);
  Number length_of(const Count& count) const;
  Number tokens_in(const std::vector<FieldId>& row) const;
  Number tokens_in(std::size_t first, std::size_t end) const;

  const InputModel& model_;
  const Layout& layout_;
  const Composition& order_;
  FieldValues& values_;
  Random& random_;
  bool awaits_pinned_ = order_.pinned.has_value();
};

}  // namespace joink::problem
