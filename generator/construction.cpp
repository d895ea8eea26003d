#include "generator/construction.hpp"

#include <algorithm>

#include "common/cli/interrupt.hpp"
#include "generator/feasibility.hpp"
#include "generator/replay.hpp"

namespace joink {
namespace {

// Above this K, random colours fill a board of any size with few repairs.
constexpr int largest_tight_k = 5;

// An attempt builds for the clockwise turn, and the caller mirrors the board if need be.
class Attempt {
 public:
  // `request` has its answer set, or asks for no line at all.
  Attempt(const Request& request, const Plot& plot, Random& random)
      : request_(request),
        plot_(plot),
        random_(random),
        first_(random.coin() ? Cell::Red : Cell::Blue) {
    if (request.answer == Outcome::Red) first_ = Cell::Red;
    if (request.answer == Outcome::Blue) first_ = Cell::Blue;
  }

  std::optional<Board> with_free_colours() {
    Planting planting;
    if (!plant(planting)) return std::nullopt;
    Heights heights = draw_skyline(profile(), plot_, false, random_);
    if (!fit_skyline(heights, planting, plot_, request_.fill.has_value(), random_)) {
      return std::nullopt;
    }
    Colouring colouring = blank(std::move(heights));
    colouring.plant(planting);
    if (!colouring.colour_freely(random_)) return std::nullopt;
    return finish(colouring);
  }

  // Nothing can be planted in the lattice. Lines come from moving a few top pieces, by luck.
  std::optional<Board> with_lattice() {
    const bool calm = request_.answer && request_.answer != Outcome::Both;
    Heights heights = draw_skyline(profile(), plot_, calm || random_.coin(), random_);
    for (int moves = request_.profile || !has_winner() ? 0 : random_.between(1, 3); moves > 0;
         --moves) {
      const int from = random_.below(plot_.width);
      const int to = random_.below(plot_.width);
      if (heights[from] == 0 || heights[to] == plot_.n) continue;
      --heights[from];
      ++heights[to];
    }
    if (request_.profile == Profile::Gaps && std::ranges::min(heights) > 0) return std::nullopt;
    Colouring colouring = blank(std::move(heights));
    colouring.colour_as_lattice(random_);
    return finish(colouring);
  }

 private:
  bool has_winner() const { return request_.answer.value_or(Outcome::Neither) != Outcome::Neither; }

  Profile profile() {
    if (request_.profile) return *request_.profile;
    return random_.coin() ? Profile::Ragged : random_.pick(profile_names.values());
  }

  bool plant(Planting& planting) {
    if (has_winner() && !plant_winner(planting, request_, first_)) return false;
    const Request anywhere{.answer = Outcome::Both, .far_fall = request_.far_fall};
    if (request_.answer == Outcome::Both && !plant_winner(planting, anywhere, opponent(first_))) {
      return false;
    }
    if (!request_.near_miss) return true;
    const std::vector<LineShape> shapes = shapes_for(request_, true);
    return !shapes.empty() &&
           merge(planting, plant_near_miss(random_.pick(shapes), *request_.near_miss,
                                           opponent(first_), plot_, random_));
  }

  bool plant_winner(Planting& planting, const Request& request, Cell colour) {
    const std::vector<LineShape> shapes = shapes_for(request, false);
    return !shapes.empty() &&
           merge(planting, plant_line(random_.pick(shapes), colour, plot_, random_));
  }

  std::vector<LineShape> shapes_for(const Request& request, bool near_miss) const {
    std::vector<LineShape> shapes = possible_shapes(request, plot_.n, plot_.k, near_miss);
    std::erase_if(shapes,
                  [&](const LineShape& shape) { return !starts_for(shape, plot_.n, plot_.width); });
    return shapes;
  }

  Colouring blank(Heights heights) const {
    Bans own = request_.answer ? Bans::all() : Bans{};
    if (has_winner() && !request_.only_line) {
      if (request_.answer == Outcome::Both) own.of(opponent(first_)).reset();
      if (!request_.describes_a_line()) own.of(first_).reset();
      if (request_.line && !request_.touch && !request_.longer) {
        own.of(first_).reset(static_cast<std::size_t>(*request_.line));
      }
    }
    Bans other = request_.rotation == Rotation::Either ? own : Bans{};
    // A vertical line forms under both turns, which can then differ only by a line of the loser.
    if (request_.turns_differ && has_winner() && request_.line != Direction::Vertical) {
      other = Bans::all();
    }
    return {std::move(heights), plot_.k, own, other};
  }

  std::optional<Board> finish(Colouring& colouring) {
    if (!colouring.balance(random_) || !replay(colouring, random_)) return std::nullopt;
    return colouring.board();
  }

  const Request& request_;
  Plot plot_;
  Random& random_;
  Cell first_;  // This is the winner that the request describes, or the opponent of the near miss.
};

// Settles the answer where the request implies one without naming it.
Request with_answer(Request request, Random& random) {
  if (request.answer) return request;
  if (request.near_miss) {
    request.answer = Outcome::Neither;
  } else if (request.describes_a_line() || request.turns_differ) {
    request.answer = random.coin() ? Outcome::Red : Outcome::Blue;
  }
  return request;
}

// Estimates how many pieces can be coloured at random without too many lines to repair.
int bearable_pieces(int n, int k) {
  return k == 3 ? n + 10 : k == 4 ? 4 * n : k == 5 ? 12 * n : n * n;
}

// Where the fill is free, it starts at what can usually be coloured at random, and falls after each
// failure. A line needs room for the other colour's moves too.
int draw_pieces(const Request& request, int n, int k, int failures, Random& random) {
  const int room = n * (usable_width(request, n) - (request.profile == Profile::Gaps ? 1 : 0));
  const int most = std::min(room - room / 16, bearable_pieces(n, k)) * 4 / (4 + failures % 16);
  const int least = std::min(room * 2 / 3, 3 * k);
  return random.between(least, std::max(least, most));
}

bool wants_lattice(const Request& request, int n, int k, int failures, Random& random) {
  if (k > largest_tight_k || request.near_miss) return false;
  if (!request.fill) return failures == 0 && !request.describes_a_line() && random.one_in(3);
  const bool crowded = *request.pieces(n) > 2 * bearable_pieces(n, k);
  return crowded ? failures % 8 != 7 : failures % 2 == 1;
}

std::optional<Board> attempt(Request request, int n, int k, int failures, Random& random) {
  bool mirrored = request.rotation == Rotation::Counterclockwise ||
                  (request.rotation == Rotation::Either && random.coin());
  if (mirrored) request = mirror(request);
  if (request.turns_differ && request.answer == Outcome::Neither && !request.near_miss &&
      !request.far_fall) {
    // The winner is under the other turn.
    request.answer = random.coin() ? Outcome::Red : Outcome::Blue;
    mirrored = !mirrored;
  }

  Plot plot{n, k, usable_width(request, n), 0};
  const bool lattice = wants_lattice(request, n, k, failures, random);
  if (request.fill) {
    plot.pieces = *request.pieces(n);
  } else {
    plot.pieces = draw_pieces(request, n, lattice ? n : k, failures, random);
    // The narrower the pile, the further it falls.
    if (request.far_fall) plot.width = random.between(2, plot.width);
    plot.pieces = std::min(plot.pieces, n * plot.width - (plot.width < n ? n / 2 : 0));
  }
  Attempt builder(request, plot, random);
  std::optional<Board> board = lattice ? builder.with_lattice() : builder.with_free_colours();
  if (board && mirrored) board = mirror(*board);
  return board;
}

}  // namespace

std::optional<Case> construct(const Request& request, int n, int k, Random& random, int attempts) {
  const Request settled = with_answer(request, random);
  for (int failures = 0; failures < attempts; ++failures) {
    cli::throw_if_interrupted();
    if (std::optional<Board> board = attempt(settled, n, k, failures, random)) {
      Case test{std::move(*board), k};
      if (meets(test, settled)) return test;
    }
  }
  return std::nullopt;
}

}  // namespace joink
