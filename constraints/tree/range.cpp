#include "constraints/tree/range.hpp"

#include <cmath>
#include <functional>

#include "constraints/tree/constraints.hpp"

namespace joink::constraints {
namespace {

constexpr Range any_number{-infinite, infinite};

// The operation must have its extremes where both operands have theirs.
template <class Operation>
Range at_corners(Range a, Range b, Operation operation) {
  Range range;
  for (const Number corner : {operation(a.low, b.low), operation(a.low, b.high),
                              operation(a.high, b.low), operation(a.high, b.high)}) {
    if (std::isnan(corner)) return any_number;
    range = {std::min(range.low, corner), std::max(range.high, corner)};
  }
  return range;
}

// A number that may have been rounded gets the benefit of the doubt.
Range truth_of_at_most(Range a, Range b, bool is_strict) {
  const auto may_be_below = [](Number low, Number high, bool strictly) {
    const bool is_exact =
        high == std::floor(high) && std::abs(high) <= past_64_bits && low == std::floor(low);
    return is_exact ? low < high || (low == high && !strictly)
                    : low <= high + std::abs(high) * 1e-17L;
  };
  return {may_be_below(b.low, a.high, !is_strict) ? 0.0L : 1,
          may_be_below(a.low, b.high, is_strict) ? 1.0L : 0};
}

Range range_of_two(Expression::Kind kind, Range a, Range b) {
  using Kind = Expression::Kind;
  const Range least{std::min(a.low, b.low), std::min(a.high, b.high)};
  const auto raised = [](Number base, Number exponent) { return std::pow(base, exponent); };
  switch (kind) {
    case Kind::Sum: return at_corners(a, b, std::plus());
    case Kind::Difference: return at_corners(a, b, std::minus());
    case Kind::Product: return at_corners(a, b, std::multiplies());
    case Kind::Quotient:
      return b.low > 0 || b.high < 0 ? at_corners(a, b, std::divides()) : any_number;
    case Kind::Remainder: return {std::min<Number>(b.low, 0), std::max<Number>(b.high, 0)};
    case Kind::Power: {
      if (a.low >= 0) return at_corners(a, b, raised);
      const Number most =
          b.low < 0 ? infinite : at_corners({1, std::max(-a.low, a.high)}, b, raised).high;
      return {b.low == 2 && b.high == 2 ? 0 : -most, most};
    }
    case Kind::Least:
    case Kind::Both: return least;
    case Kind::Greatest:
    case Kind::Either: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Kind::Less:
    case Kind::AtMost: return truth_of_at_most(a, b, kind == Kind::Less);
    case Kind::Equal:
      return range_of_two(Kind::Both, truth_of_at_most(a, b, false), truth_of_at_most(b, a, false));
    default:
      return range_of_two(Kind::Either, truth_of_at_most(a, b, true), truth_of_at_most(b, a, true));
  }
}

// The latest value of the field `probed` is taken to lie in `probe`.
struct Estimate {
  const Constraints& format;
  std::optional<FieldId> probed;
  Range probe;

  Range length_at(NodeId node) const {
    return of(format.nodes[node].count.length).within({0, infinite});
  }

  Range of(const Expression& expression) const {
    using Kind = Expression::Kind;
    const std::size_t id = expression.id;
    if (expression.is_word) return any_number;
    switch (expression.kind) {
      case Kind::Constant:
        return {expression.constant.approximately(), expression.constant.approximately()};
      case Kind::Field:
        if (format.fields[id].kind == Field::Kind::Word) return length_at(format.fields[id].node);
        return probed == id ? probe : format.fields[id].range;
      case Kind::Element:
      case Kind::Lowest:
      case Kind::Highest: return format.fields[id].range;
      case Kind::Index: return {1, std::max<Number>(1, length_at(id).high)};
      case Kind::Size: return length_at(format.node_of(id).parent);
      case Kind::Count:
        return {0, std::max(length_at(format.fields[id].node).high,
                            length_at(format.node_of(id).parent).high)};
      case Kind::Negative:
        return range_of_two(Kind::Difference, {0, 0}, of(expression.operands[0]));
      case Kind::Absolute: {
        const Range range = of(expression.operands[0]);
        return {std::max({range.low, -range.high, 0.0L}), std::max(range.high, -range.low)};
      }
      default:
        return range_of_two(expression.kind, of(expression.operands[0]),
                            of(expression.operands[1]));
    }
  }
};

// Returns the greatest whole number in the range for which `holds` is true, given that it is for
// the lowest.
template <class Holds>
Number last_where(Range range, Holds holds) {
  if (holds(range.high)) return range.high;
  for (Number middle = 0; middle = std::floor(range.low / 2 + range.high / 2),
              range.low < middle && middle < range.high;) {
    (holds(middle) ? range.low : range.high) = middle;
  }
  return range.low;
}

}  // namespace

Range range_of(const Expression& expression, const Constraints& format) {
  return Estimate{format}.of(expression);
}

void narrow_fields(const Expression& condition, NodeId node, Constraints& format) {
  const NodeId part = format.optional_part_of(node);
  for (const FieldId id : condition.fields()) {
    Field& field = format.fields[id];
    if (field.kind == Field::Kind::Word || field.range.is_empty() ||
        !format.is_within(field.node, part)) {
      continue;
    }
    const Number scale = std::pow(10.0L, field.kind == Field::Kind::Length ? 0 : field.decimals);
    const Range units{std::round(field.range.low * scale), std::round(field.range.high * scale)};
    const auto may_hold = [&](Number low, Number high) {
      return Estimate{format, id, {low / scale, high / scale}}.of(condition).high > 0;
    };
    if (!may_hold(units.low, units.high)) {
      field.range = {};
      return;
    }
    const Number high = last_where(units, [&](Number low) { return may_hold(low, units.high); });
    const Number low =
        -last_where({-high, -units.low}, [&](Number top) { return may_hold(units.low, -top); });
    field.range = {low / scale + 0, high / scale};
  }
}

}  // namespace joink::constraints
