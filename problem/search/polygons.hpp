// Draws convex polygons, which random points almost never form.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "problem/search/values.hpp"

namespace joink::problem {

struct Corner {
  Number x = 0;
  Number y = 0;
};

// The corners are whole numbers, run counterclockwise, and no three are on a line. Returns nothing
// if the polygon that it drew does not fit into the ranges.
std::optional<std::vector<Corner>> draw_polygon(std::size_t corners, Range xs, Range ys,
                                                Random& random);

}  // namespace joink::problem
