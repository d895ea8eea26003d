#include "generator/planting.hpp"

#include <algorithm>
#include <numeric>

namespace joink {
namespace {

Planting straight(Spot start, const LineShape& shape, Cell colour) {
  const Spot step = step_of(shape.direction);
  Planting line;
  line.reserve(shape.length);
  for (int i = 0; i < shape.length; ++i) {
    line.push_back({{start.level + i * step.level, start.depth + i * step.depth}, colour});
  }
  return line;
}

int pieces_needed(const Planting& planting, int n) {
  const std::vector<int> heights = least_heights(planting, n);
  return std::reduce(heights.begin(), heights.end());
}

Planting place(const LineShape& shape, Cell colour, const Plot& plot, Random& random) {
  const Starts starts = *starts_for(shape, plot.n, plot.width);
  Spot start = {random.between(starts.low.level, starts.high.level),
                random.between(starts.low.depth, starts.high.depth)};
  while (true) {
    Planting line = straight(start, shape, colour);
    if (start == starts.low || pieces_needed(line, plot.n) <= plot.pieces) return line;
    if (random.coin()) {
      start.level = std::midpoint(starts.low.level, start.level);
    } else {
      start.depth = std::midpoint(starts.low.depth, start.depth);
    }
  }
}

bool try_to_lengthen(LineShape& shape, const Plot& plot) {
  LineShape longer = shape;
  ++longer.length;
  if (!starts_for(longer, plot.n, plot.width)) return false;
  shape = longer;
  return true;
}

// Plants a line that leaves by one edge and goes on from the other: in the same row or column, as
// on a torus, or in the next, as in a flat array. It gives nothing if a third edge is crossed.
Planting plant_wrapped(const LineShape& shape, Cell colour, const Plot& plot, Random& random) {
  const Spot step = step_of(shape.direction);
  const bool through_side =
      step.depth == 0 || (step.level != 0 && (plot.width < plot.n || random.coin()));
  int Spot::* const along = through_side ? &Spot::level : &Spot::depth;
  int Spot::* const aside = through_side ? &Spot::depth : &Spot::level;
  const int before = random.between(1, shape.length - 1);
  const int carry = random.between(-1, 1);

  Spot spot;
  spot.*along = step.*along > 0 ? plot.n - before : before - 1;
  spot.*aside = std::max(0, -carry) + (step.*aside < 0 ? shape.length - 1 : 0);
  spot.*aside +=
      random.between(0, std::max(0, std::min(plot.pieces / plot.n - 1, plot.n - shape.length - 1)));
  if (carry == 0 && step.*aside == 0 && shape.length == plot.n) return {};  // That line would win.
  Planting line;
  for (int i = 1; i <= shape.length; ++i) {
    if (std::min(spot.level, spot.depth) < 0 || spot.level >= plot.n || spot.depth >= plot.width) {
      return {};
    }
    line.push_back({spot, colour});
    spot.*along = (spot.*along + step.*along + plot.n) % plot.n;
    spot.*aside += step.*aside + (i == before ? carry : 0);
  }
  return line;
}

}  // namespace

Planting plant_line(LineShape shape, Cell colour, const Plot& plot, Random& random) {
  // Up to 2K - 2 pieces, one bend is enough to keep a line from standing before the turn.
  while (shape.length > plot.k && shape.length < 2 * plot.k - 2 && random.coin() &&
         try_to_lengthen(shape, plot)) {
  }
  return place(shape, colour, plot, random);
}

Planting plant_near_miss(LineShape shape, NearMiss kind, Cell colour, const Plot& plot,
                         Random& random) {
  if (kind == NearMiss::Wrap) return plant_wrapped(shape, colour, plot, random);
  if (kind == NearMiss::Short) return place(shape, colour, plot, random);
  // With all K pieces around the break, a count that is not reset there reaches K.
  if (!random.one_in(4)) try_to_lengthen(shape, plot);
  Planting line = place(shape, colour, plot, random);
  line[random.between(1, shape.length - 2)].cell =
      kind == NearMiss::Gap ? Cell::Empty : opponent(colour);
  return line;
}

bool merge(Planting& planting, const Planting& more) {
  for (const Planted& added : more) {
    const auto taken = std::ranges::find(planting, added.spot, &Planted::spot);
    if (taken != planting.end() && taken->cell != added.cell) return false;
  }
  planting.insert(planting.end(), more.begin(), more.end());
  return !more.empty();
}

std::vector<int> least_heights(const Planting& planting, int n) {
  std::vector<int> heights(n, 0);
  for (const auto& [spot, cell] : planting) {
    if (cell != Cell::Empty) heights[spot.depth] = std::max(heights[spot.depth], spot.level + 1);
  }
  for (int rank = n - 2; rank >= 0; --rank) {
    heights[rank] = std::max(heights[rank], heights[rank + 1]);
  }
  return heights;
}

}  // namespace joink
