#include "problem/search/polygons.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace joink::problem {
namespace {

// The sides are in the order of their directions, which all differ, and lead back to their start.
std::map<Number, Corner> draw_sides(std::size_t count, Number reach, Random& random) {
  std::map<Number, Corner> sides;
  const auto add = [&](Corner side) {
    return (side.x != 0 || side.y != 0) && sides.emplace(std::atan2(side.y, side.x), side).second;
  };
  Corner back;
  for (std::size_t tries = 0; sides.size() + 1 < count && tries < 20 * count; ++tries) {
    const Corner side{uniform_in({-reach, reach}, random), uniform_in({-reach, reach}, random)};
    if (add(side)) back = {back.x - side.x, back.y - side.y};
  }
  add(back);
  return sides;
}

// Moves the corners along one axis to some place within the range, if there is one.
bool shift_into(Range range, Number Corner::* axis, std::vector<Corner>& corners, Random& random) {
  const auto [least, most] = std::ranges::minmax(corners, {}, axis);
  const Range shifts{std::ceil(range.low) - least.*axis, std::floor(range.high) - most.*axis};
  if (shifts.is_empty()) return false;
  const Number shift = ValueStyle(random).draw(shifts, 0, 1, {}, random);
  for (Corner& corner : corners) corner.*axis += shift;
  return true;
}

}  // namespace

std::optional<std::vector<Corner>> draw_polygon(std::size_t corners, Range xs, Range ys,
                                                Random& random) {
  // A polygon is about as wide as a quarter of its sides, each at the full reach.
  const Number width = std::min(xs.high - xs.low, ys.high - ys.low);
  const Number shortest = std::ceil(std::sqrt(static_cast<Number>(corners)));
  const Number longest = std::floor(3 * width / static_cast<Number>(corners + 3));
  const Number reach = size_in({shortest, std::max(shortest, longest)}, random);
  std::vector<Corner> polygon;
  for (Corner at; const auto& [direction, side] : draw_sides(corners, reach, random)) {
    at = polygon.emplace_back(Corner{at.x + side.x, at.y + side.y});
  }
  if (corners < 3 || polygon.size() != corners || !shift_into(xs, &Corner::x, polygon, random) ||
      !shift_into(ys, &Corner::y, polygon, random)) {
    return std::nullopt;
  }
  std::ranges::rotate(polygon, polygon.begin() + random.below(corners));
  return polygon;
}

}  // namespace joink::problem
