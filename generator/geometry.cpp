#include "generator/geometry.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace joink {
namespace {

// For each axis, this gives -1 for the left or bottom edge, 1 for the right or top, or else 0.
Spot sides_of(Touch touch) {
  constexpr std::array<Spot, 9> sides = {
      {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
  return sides.at(static_cast<std::size_t>(touch));
}

struct Interval {
  int low;
  int high;
};

// Finds where something that spans `extent` more cells may begin, if it is to stay below `end`.
Interval narrow(int extent, int end, int n, std::optional<Touch> touch, int side) {
  Interval range{0, end - 1 - extent};
  if (touch == Touch::None) return {1, std::min(range.high, n - 2 - extent)};
  if (side < 0) range.high = std::min(range.high, 0);
  if (side > 0) range.low = std::max(0, n - 1 - extent);
  return range;
}

}  // namespace

Spot step_of(Direction direction) {
  constexpr std::array<Spot, 4> steps = {{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
  return steps.at(static_cast<std::size_t>(direction));
}

std::optional<Starts> starts_for(const LineShape& shape, int n, int width) {
  const Spot step = step_of(shape.direction);
  const Spot sides = sides_of(shape.touch.value_or(Touch::None));
  // A diagonal passes through only two of the corners.
  if (sides.level * sides.depth * step.level * step.depth < 0) return std::nullopt;

  // A falling line's later levels can be narrower than its first. Any other needs a spare column.
  const bool falling = shape.direction == Direction::Falling;
  const int depths = shape.wins && !falling ? width - 1 : width;
  const int last = shape.length - 1;
  const Interval level = narrow(last * step.level, n, n, shape.touch, sides.level);
  const Interval depth = narrow(last * std::abs(step.depth), depths, n, shape.touch, sides.depth);
  if (level.low > level.high || depth.low > depth.high) return std::nullopt;
  const int lift = falling ? last : 0;
  return Starts{{level.low, depth.low + lift}, {level.high, depth.high + lift}};
}

int usable_width(const Request& request, int n) { return request.far_fall ? n - n / 2 : n; }

Direction mirror(Direction direction) {
  if (direction == Direction::Rising) return Direction::Falling;
  return direction == Direction::Falling ? Direction::Rising : direction;
}

Touch mirror(Touch touch) {
  const Spot sides = sides_of(touch);
  const auto all = touch_names.values();
  return *std::ranges::find(all, Spot{-sides.level, sides.depth}, sides_of);
}

Board mirror(const Board& board) {
  const int n = board.size();
  Board mirrored(n);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      mirrored.set({row, n - 1 - column}, board.at({row, column}));
    }
  }
  return mirrored;
}

Request mirror(Request request) {
  if (request.line) request.line = mirror(*request.line);
  if (request.touch) request.touch = mirror(*request.touch);
  return request;
}

bool touches(const Streak& line, Touch touch, int n) {
  const auto reaches = [n](Position at, Touch edge) {
    const Spot sides = sides_of(edge);
    return (sides.level == 0 || at.column == (sides.level < 0 ? 0 : n - 1)) &&
           (sides.depth == 0 || at.row == (sides.depth < 0 ? n - 1 : 0));
  };
  const auto an_end_reaches = [&](Touch edge) {
    return reaches(line.start, edge) || reaches(line.at(line.length - 1), edge);
  };
  if (touch != Touch::None) return an_end_reaches(touch);
  return std::ranges::none_of(std::array{Touch::Left, Touch::Right, Touch::Top, Touch::Bottom},
                              an_end_reaches);
}

}  // namespace joink
