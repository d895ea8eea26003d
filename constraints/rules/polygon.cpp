// The rows of a sequence are the corners of a convex polygon, which random points almost never are.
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

// The corners are whole numbers, run counterclockwise, and no three are on a line. Returns nothing
// if the polygon that it drew does not fit into the ranges.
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
#endif

// The rule's field is y. The corners run counterclockwise if `turn` is 1, clockwise if it is -1,
// and either way if it is 0.
class Convex : public Rule {
 public:
  Convex(const Constraints& format, FieldId y, FieldId x, int turn)
      : Rule(format, y), x_(x), turn_(turn) {}

  void note(const Values& values, Memory& memory) const override {
    for (const FieldId id : {x_, field}) {
      memory.numbers.push_back(values.latest[id].number.approximately());
    }
  }

  // The sides turn the same way at every corner, and go round only once.
  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    const std::size_t corners = memory.numbers.size() / 2;
    const auto corner = [&](std::size_t index) {
      return std::complex(memory.numbers[2 * (index % corners)],
                          memory.numbers[2 * (index % corners) + 1]);
    };
    Number turned = 0;
    Number turn = turn_;
    for (std::size_t i = 0; i < corners; ++i) {
      const auto bend = std::conj(corner(i + 1) - corner(i)) * (corner(i + 2) - corner(i + 1));
      if (turn == 0) turn = bend.imag();
      if (bend.imag() * turn <= 0) return false;
      turned += std::abs(std::arg(bend));
    }
    return corners >= 3 && turned < 3 * std::acos(-1.0L);
  }

  std::string complaint(const Constraints& /*format*/, const Values& /*values*/,
                        const Memory& /*memory*/) const override {
    return forbids(std::string("the points are not the corners of a convex polygon") +
                   (turn_ == 0 ? "" : " in that direction"));
  }
  void print(Printout& printout) const override {
    printout.describe_elements(*this, word_for(turn_), {x_, field}, true);
  }

  static const char* word_for(int turn) {
    return turn == 0 ? "convex" : turn < 0 ? "clockwise" : "counterclockwise";
  }

#ifndef JOINK_STANDALONE
  bool draw_ahead(Draft& draft, std::size_t count) const override {
    if (!draft.can_draw_pair(x_, field)) return true;
    auto corners = draw_polygon(count, draft.range_of_column(x_), draft.range_of_column(field),
                                draft.random());
    if (!corners) return false;
    if (turn_ < 0 || (turn_ == 0 && draft.random().coin())) std::ranges::reverse(*corners);
    for (const auto& [x, y] : *corners) {
      draft.column(x_).drawn_ahead.push_back(x);
      draft.column(field).drawn_ahead.push_back(y);
    }
    return true;
  }
#endif

 private:
  FieldId x_;
  int turn_;
};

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
}
#endif

}  // namespace joink::constraints
