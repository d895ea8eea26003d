#include "generator/skyline.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>
#include <utility>

#include "generator/grid.hpp"

namespace joink {
namespace {

int total(const Heights& heights) { return std::reduce(heights.begin(), heights.end()); }

// Draws the relative heights of the columns. Only those of Gaps may be zero.
std::vector<int> draw_weights(Profile profile, const Plot& plot, Random& random) {
  std::vector<int> weights(plot.width, 100);
  const int roughness = random.between(20, 99);
  for (int column = 0; column < plot.width && profile != Profile::Flat; ++column) {
    weights[column] = profile == Profile::Stairs ? 1 + 100 * column / plot.width
                                                 : random.between(100 - roughness, 100);
  }
  // The pieces would fill this many columns.
  const int needed = (plot.pieces + plot.n - 1) / plot.n;
  if (profile == Profile::Towers) {
    const int towers = std::min(plot.width, std::max(1, needed * random.between(5, 10) / 10));
    std::for_each_n(weights.begin(), towers, [](int& weight) { weight *= 40; });
  } else if (profile == Profile::Gaps && std::max(needed, 1) < plot.width) {
    std::fill_n(weights.begin(), random.between(1, plot.width - std::max(needed, 1)), 0);
  }
  if (profile != Profile::Stairs) random.shuffle(weights);
  return weights;
}

// Shares the pieces out in proportion to `weights`, with no column above n.
Heights share_out(const std::vector<int>& weights, const Plot& plot, Random& random) {
  assert(plot.width > 0);
  constexpr std::int64_t unit = 4096;
  Heights heights(plot.n, 0);
  const auto scale_to = [&](std::int64_t factor) {
    for (int column = 0; column < plot.width; ++column) {
      heights[column] =
          static_cast<int>(std::min<std::int64_t>(plot.n, weights[column] * factor / unit));
    }
    return total(heights);
  };
  std::int64_t factor = 0;
  for (std::int64_t stride = unit * plot.n; stride > 0;
       stride = stride == 1 ? 0 : (stride + 1) / 2) {
    if (scale_to(factor + stride) <= plot.pieces) factor += stride;
  }
  int left = plot.pieces - scale_to(factor);
  // The rest goes to one column after another, starting with a pair counted from the right.
  int column = plot.width - 1 - 2 * random.below((plot.width + 1) / 2);
  for (int passed = 0; left > 0; column = (column + plot.width - 1) % plot.width) {
    if (heights[column] < plot.n && (weights[column] > 0 || passed > plot.width)) {
      ++heights[column];
      --left;
      passed = 0;
    }
    ++passed;
  }
  return heights;
}

// Holds the bounds that a planting sets on the heights, by rank from the tallest column down.
class Envelope {
 public:
  Envelope(const Planting& planting, const Plot& plot)
      : least_(least_heights(planting, plot.n)), most_(plot.width, plot.n) {
    for (const auto& [spot, cell] : planting) {
      for (int rank = spot.depth; cell == Cell::Empty && rank < plot.width; ++rank) {
        most_[rank] = std::min(most_[rank], spot.level);
      }
    }
  }

  // Makes the least change that fits, and then brings the total to `pieces`. Any column `spared`
  // ranks last and grows only if it must.
  bool impose(Heights& heights, int spared, std::optional<int> pieces, Random& random) const {
    std::vector<int> order(most_.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int c) { return c == spared ? -1 : heights[c]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
      if (least_[rank] > most_[rank]) return false;
      heights[order[rank]] = std::clamp(heights[order[rank]], least_[rank], most_[rank]);
    }
    for (int excess = pieces ? total(heights) - *pieces : 0; excess != 0;) {
      const int before = excess;
      for (std::size_t rank = 0; rank < order.size() && excess != 0; ++rank) {
        int& height = heights[order[rank]];
        const int change = excess > 0 ? -1 : order[rank] == spared ? 0 : 1;
        const int moved = std::clamp(height + change, least_[rank], most_[rank]);
        excess += moved - std::exchange(height, moved);
      }
      if (excess == before) return false;
    }
    return true;
  }

 private:
  Heights least_;
  Heights most_;
};

// Finds the planted pieces that stand in a line before the turn, except those at its two ends.
Planting standing_pieces(const Heights& heights, const Planting& planting, const Plot& plot) {
  Grid input(plot.n);
  std::vector<int> places;
  places.reserve(planting.size());
  for (const auto& [spot, cell] : planting) {
    // A gap takes the place of a border cell, which is empty already.
    places.push_back(cell == Cell::Empty ? 0 : input.index(spot.level, *column_of(spot, heights)));
    input[places.back()] = cell;
  }
  Planting standing;
  for (std::size_t i = 0; i < planting.size(); ++i) {
    const Cell cell = planting[i].cell;
    const auto is_inside_line = [&](int step) {
      return input[places[i] + step] == cell && input[places[i] - step] == cell &&
             input.completes_line(places[i], step, cell, plot.k);
    };
    if (cell != Cell::Empty && std::ranges::any_of(input.steps(), is_inside_line)) {
      standing.push_back(planting[i]);
    }
  }
  return standing;
}

}  // namespace

Heights draw_skyline(Profile profile, const Plot& plot, bool in_pairs, Random& random) {
  std::vector<int> weights = draw_weights(profile, plot, random);
  for (int column = plot.width - 1; in_pairs && column > 0; column -= 2) {
    weights[column - 1] = weights[column];
  }
  Heights heights = share_out(weights, plot, random);
  if (profile == Profile::Stairs) {
    std::sort(heights.begin(), heights.begin() + plot.width);
    if (random.coin()) std::reverse(heights.begin(), heights.begin() + plot.width);
  }
  return heights;
}

bool fit_skyline(Heights& heights, const Planting& planting, const Plot& plot, bool exact,
                 Random& random) {
  if (planting.empty()) return true;
  const Envelope envelope(planting, plot);
  int spared = -1;
  for (int round = 0; round < 6; ++round) {
    if (!envelope.impose(heights, spared, exact ? std::optional(plot.pieces) : std::nullopt,
                         random)) {
      return false;
    }
    const Planting standing = standing_pieces(heights, planting, plot);
    if (standing.empty()) return true;
    // Cutting a column short bends the line, because a piece from further left takes that spot.
    const Spot cut = random.pick(standing).spot;
    spared = *column_of(cut, heights);
    heights[spared] = cut.level;
  }
  return false;
}

std::optional<int> column_of(Spot spot, const Heights& heights) {
  for (int column = static_cast<int>(heights.size()) - 1; column >= 0; --column) {
    if (heights[column] > spot.level && spot.depth-- == 0) return column;
  }
  return std::nullopt;
}

}  // namespace joink
