// Chooses the spots of the fallen board whose contents a request dictates.
#pragma once

#include <vector>

#include "common/random/random.hpp"
#include "generator/geometry.hpp"

namespace joink {

struct Planted {
  Spot spot;
  Cell cell;  // It is Empty for a spot that no piece may land on.
};

using Planting = std::vector<Planted>;

struct Plot {
  int n;
  int k;
  int width;   // Only this many columns may hold pieces.
  int pieces;  // A line stays so near the bottom left corner that this many pieces can hold it up.
};

// `shape` is one that possible_shapes gave. It may be made longer where there is room.
Planting plant_line(LineShape shape, Cell colour, const Plot& plot, Random& random);
Planting plant_near_miss(LineShape shape, NearMiss kind, Cell colour, const Plot& plot,
                         Random& random);

// Adds `more` unless it is empty or wants another cell on a spot already taken.
bool merge(Planting& planting, const Planting& more);

// Element i is the least height of the input's (i + 1)-th tallest column.
std::vector<int> least_heights(const Planting& planting, int n);

}  // namespace joink
