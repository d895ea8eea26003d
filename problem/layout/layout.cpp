#include "problem/layout/layout.hpp"

#include <algorithm>
#include <cmath>

namespace joink::problem {

Number Count::length_at(Number value) const {
  if (kind == Kind::Fixed) return fixed;
  switch (formula) {
    case Formula::Same: break;
    case Formula::OneLess: return value - 1;
    case Formula::OneMore: return value + 1;
    case Formula::Twice: return 2 * value;
    case Formula::PowerOfTwo: return std::exp2(std::min<Number>(value, 64));
  }
  return value;
}

Count Layout::add_free_count(std::size_t part) {
  fields.push_back({.kind = Field::Kind::Length, .part = part});
  return {.kind = Count::Kind::Free, .field = fields.size() - 1};
}

bool Layout::is_count(FieldId field) const {
  const auto uses = [&](const Count& count) {
    return count.kind != Count::Kind::Fixed && count.field == field;
  };
  return std::ranges::any_of(fields, uses, &Field::letters) ||
         std::ranges::any_of(parts, [&](const Part& part) {
           return uses(part.repeats) ||
                  std::ranges::any_of(part.shapes, uses, &LineShape::list_length);
         });
}

bool Layout::counts_cases(FieldId field) const {
  return std::ranges::any_of(parts, [&](const Part& part) {
    return part.is_cases() && part.repeats.kind == Count::Kind::Given &&
           part.repeats.field == field;
  });
}

}  // namespace joink::problem
