// Chooses the heights of the input's columns, which alone decide where every piece lands.
#pragma once

#include <optional>
#include <vector>

#include "generator/planting.hpp"

namespace joink {

using Heights = std::vector<int>;

// Puts plot.pieces pieces in the first plot.width columns. If `in_pairs`, neighbouring columns have
// equal heights as far as the count allows, so that pieces fall by even distances.
Heights draw_skyline(Profile profile, const Plot& plot, bool in_pairs, Random& random);

// Changes `heights` so that a piece lands on each planted spot, none on a planted gap, and the
// planted pieces make no line before the turn. If `exact`, there are still plot.pieces pieces.
bool fit_skyline(Heights& heights, const Planting& planting, const Plot& plot, bool exact,
                 Random& random);

// Finds the input column of the piece that lands on `spot`, if one does.
std::optional<int> column_of(Spot spot, const Heights& heights);

}  // namespace joink
