// The rows of a sequence are the corners of a convex polygon, or of one whose sides do not cross.
// Random points almost never are.
#include <algorithm>
#include <cmath>
#include <complex>
#include <map>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

#ifndef JOINK_STANDALONE
struct Corner {
  Number x = 0;
  Number y = 0;
};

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
  const Number shift = NumberStyle(random).draw(shifts, 0, 1, {}, random);
  for (Corner& corner : corners) corner.*axis += shift;
  return true;
}
#endif

using Point = std::complex<Number>;

// The index may go round the polygon again.
Point corner_of(const Memory& memory, std::size_t index) {
  const std::size_t at = 2 * index % memory.numbers.size();
  return {memory.numbers[at], memory.numbers[at + 1]};
}

// Its imaginary part is positive where the way turns left at the middle point.
Point bend_at(Point from, Point middle, Point to) {
  return std::conj(middle - from) * (to - middle);
}

// The rule's field is y. The corners run counterclockwise if `turn` is 1, clockwise if it is -1,
// and either way if it is 0.
class PolygonRule : public Rule {
 public:
  PolygonRule(const Constraints& format, FieldId y, FieldId x, int turn)
      : Rule(format, y), x_(x), turn_(turn) {}

  void note(const Values& values, Memory& memory) const override {
    for (const FieldId id : {x_, field}) {
      memory.numbers.push_back(values.latest[id].number.approximately());
    }
  }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    if (!draft.can_draw_pair(x_, field)) return true;
    auto corners =
        draw(count, draft.range_of_column(x_), draft.range_of_column(field), draft.random());
    if (!corners) return false;
    if (turn_ < 0 || (turn_ == 0 && draft.random().coin())) std::ranges::reverse(*corners);
    for (const auto& [x, y] : *corners) {
      draft.column(x_).drawn_ahead.push_back(x);
      draft.column(field).drawn_ahead.push_back(y);
    }
    return true;
  }
#endif

 protected:
  FieldId x() const { return x_; }
  int turn() const { return turn_; }

 private:
#ifndef JOINK_STANDALONE
  // The corners are whole numbers, and run counterclockwise.
  virtual std::optional<std::vector<Corner>> draw(std::size_t corners, Range xs, Range ys,
                                                  Random& random) const = 0;
#endif

  FieldId x_;
  int turn_;
};

class Convex : public PolygonRule {
 public:
  using PolygonRule::PolygonRule;

  // The sides turn the same way at every corner, and go round only once.
  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    const std::size_t corners = memory.numbers.size() / 2;
    Number turned = 0;
    Number way = turn();
    for (std::size_t i = 0; i < corners; ++i) {
      const Point bend =
          bend_at(corner_of(memory, i), corner_of(memory, i + 1), corner_of(memory, i + 2));
      if (way == 0) way = bend.imag();
      if (bend.imag() * way <= 0) return false;
      turned += std::abs(std::arg(bend));
    }
    return corners >= 3 && turned < 3 * std::acos(-1.0L);
  }

  std::string complaint(const Constraints& /*format*/, const Values& /*values*/,
                        const Memory& /*memory*/) const override {
    return forbids(std::string("the points are not the corners of a convex polygon") +
                   (turn() == 0 ? "" : " in that direction"));
  }
  void print(Printout& printout) const override {
    printout.describe_elements(*this, word_for(turn()), {x(), field}, true);
  }

  static const char* word_for(int turn) {
    return turn == 0 ? "convex" : turn < 0 ? "clockwise" : "counterclockwise";
  }

#ifndef JOINK_STANDALONE
  // Points in convex position are the worst case of much geometry.
  bool is_special_case(const Beliefs& beliefs) const override {
    return turn() > 0 && beliefs.facts(field).seen.low < 0;
  }

 private:
  // No three corners are on a line. The polygon that it draws may not fit into the ranges.
  std::optional<std::vector<Corner>> draw(std::size_t corners, Range xs, Range ys,
                                          Random& random) const override {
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
#endif
};

#ifndef JOINK_STANDALONE
// No two sides cross. Sides that only touch are left to the validator.
class Uncrossed : public PolygonRule {
 public:
  using PolygonRule::PolygonRule;

  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    constexpr std::size_t most_compared_sides = 100;
    const std::size_t corners = memory.numbers.size() / 2;
    const auto separates = [&](std::size_t side, std::size_t other) {
      const Point from = corner_of(memory, side);
      const Point to = corner_of(memory, side + 1);
      return bend_at(from, to, corner_of(memory, other)).imag() *
                 bend_at(from, to, corner_of(memory, other + 1)).imag() <
             0;
    };
    Number area = 0;
    for (std::size_t i = 0; i < corners; ++i) {
      area += (std::conj(corner_of(memory, i)) * corner_of(memory, i + 1)).imag();
      for (std::size_t j = 0; j < i && i < most_compared_sides; ++j) {
        if (separates(i, j) && separates(j, i)) return false;
      }
    }
    return area * turn() > 0;
  }

  void print(Printout& printout) const override {
    printout.guesses.emplace(node, std::string("the points run ") + Convex::word_for(turn()) +
                                       " round a polygon whose sides do not cross");
  }

 private:
  // Points in the order of their directions from their centre form a star.
  std::optional<std::vector<Corner>> draw(std::size_t corners, Range xs, Range ys,
                                          Random& random) const override {
    const Number width = std::floor(std::min(xs.high - xs.low, ys.high - ys.low)) - 1;
    const auto roomy = static_cast<Number>(corners);
    if (corners < 3 || width < 1) return std::nullopt;
    const Range within{0, size_in({std::min(roomy, width), width}, random)};
    std::vector<Corner> points(corners);
    Point centre(0.01L, 0.003L);
    for (Corner& point : points) {
      point = {uniform_in(within, random), uniform_in(within, random)};
      centre += Point(point.x, point.y) / roomy;
    }
    std::ranges::sort(points, {},
                      [&](Corner point) { return std::arg(Point(point.x, point.y) - centre); });
    return shift_into(xs, &Corner::x, points, random) && shift_into(ys, &Corner::y, points, random)
               ? std::optional(points)
               : std::nullopt;
  }
};
#endif

}  // namespace

void parse_polygon(ClauseReader& clause) {
  for (const int turn : {0, -1, 1}) {
    if (!clause.says(Clause::Kind::OfRows, Convex::word_for(turn))) continue;
    clause.state<Convex>(clause.pair().second, clause.pair().first, turn).scope = clause.node;
  }
}

#ifndef JOINK_STANDALONE
void propose_polygon(Survey& survey) {
  if (!survey.is_number() || survey.neighbours.empty()) return;
  for (const int turn : {1, -1}) {
    survey.propose<Convex>(confidence::dormant, survey.neighbours.back(), turn);
  }
  for (const int turn : {1, -1}) {
    survey.propose<Uncrossed>(confidence::dormant, survey.neighbours.back(), turn);
  }
}
#endif

}  // namespace joink::constraints
