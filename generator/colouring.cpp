#include "generator/colouring.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "common/cli/interrupt.hpp"

namespace joink {

Colouring::Colouring(Heights heights, int k, Bans clockwise, Bans counterclockwise)
    : heights_(std::move(heights)), k_(k) {
  views_.reserve(3);
  pieces_.reserve(std::reduce(heights_.begin(), heights_.end()));
  add_view(Bans::all(), std::nullopt);
  add_view(clockwise, Rotation::Clockwise);
  add_view(counterclockwise, Rotation::Counterclockwise);
  fixed_.resize(input().grid.size());
}

void Colouring::add_view(Bans bans, std::optional<Rotation> turn) {
  if (bans.red.none() && bans.blue.none()) return;
  const int n = static_cast<int>(heights_.size());
  const int levels = std::ranges::max(heights_);
  View view{.grid = Grid(n), .bans = bans};
  view.place_of.resize(view.grid.index(levels, 0));
  view.piece_on.resize(view.place_of.size());
  for (int level = 0; level < levels; ++level) {
    cli::throw_if_interrupted();
    for (int i = 0, depth = 0; i < n; ++i) {
      const int column = turn == Rotation::Clockwise ? n - 1 - i : i;
      if (heights_[column] <= level) continue;
      const int piece = view.grid.index(level, column);
      const int place = turn ? view.grid.index(level, depth++) : piece;
      view.place_of[piece] = place;
      view.piece_on[place] = piece;
      if (!turn) pieces_.push_back(piece);
    }
  }
  views_.push_back(std::move(view));
}

void Colouring::plant(const Planting& planting) {
  for (const auto& [spot, cell] : planting) {
    if (cell == Cell::Empty) continue;
    const int piece = piece_at(spot.level, *column_of(spot, heights_));
    set(piece, cell);
    fixed_[piece] = true;
  }
}

bool Colouring::colour_freely(Random& random) {
  std::vector<int> suspects;
  const bool from_lattice = k_ == smallest_size && random.one_in(3);
  if (from_lattice) lay_lattice(random);
  for (const int piece : pieces_) {
    cli::throw_if_interrupted();
    if (fixed_[piece]) continue;
    Cell chosen = from_lattice ? colour(piece) : random.coin() ? Cell::Red : Cell::Blue;
    if (find_clash(piece, chosen)) {
      chosen = opponent(chosen);
      if (find_clash(piece, chosen)) suspects.push_back(piece);
    }
    set(piece, chosen);
  }
  // Every banned line holds a suspect. A flip that makes no new line is preferred to any other.
  for (std::size_t flips = 20 + pieces_.size() / 2; !suspects.empty();) {
    cli::throw_if_interrupted();
    std::swap(suspects[random.below(suspects.size())], suspects.back());
    const int suspect = suspects.back();
    suspects.pop_back();
    const std::optional<Clash> clash = find_clash(suspect, colour(suspect));
    if (!clash) continue;
    if (flips-- == 0) return false;
    std::vector<int> line = loose_pieces_in(*clash, suspect);
    random.shuffle(line);
    if (std::ranges::none_of(line, [&](int piece) { return try_flip(piece); })) {
      set(line.front(), opponent(colour(line.front())));
    }
    suspects.insert(suspects.end(), line.begin(), line.end());
  }
  return true;
}

void Colouring::lay_lattice(Random& random) {
  const int n = static_cast<int>(heights_.size());
  const int phase = random.below(4);
  const bool upright = !random.one_in(4);  // Upright pairs survive a fall by an even distance.
  for (int column = 0; column < n; ++column) {
    cli::throw_if_interrupted();
    for (int level = 0; level < heights_[column]; ++level) {
      const int sum = upright ? level + 2 * column : column + 2 * level;
      const int piece = piece_at(level, column);
      if (!fixed_[piece]) set(piece, (sum + phase) % 4 < 2 ? Cell::Red : Cell::Blue);
    }
  }
}

void Colouring::colour_as_lattice(Random& random) {
  lay_lattice(random);
  // For K = 3 the pattern is rigid except at its surface, and most tries would be wasted.
  const std::size_t tries = k_ == smallest_size ? pieces_.size() / 8 : 2 * pieces_.size();
  for (std::size_t left = tries; left > 0; --left) {
    try_flip(random.pick(pieces_));
  }
}

bool Colouring::balance(Random& random) {
  const auto count = std::ssize(pieces_);
  const auto red = std::ranges::count(pieces_, Cell::Red, [&](int piece) { return colour(piece); });
  const Cell ahead = 2 * red > count ? Cell::Red : Cell::Blue;
  auto lead = std::abs(2 * red - count);
  for (std::size_t left = pieces_.size(); left > 0 && lead > 1; --left) {
    std::swap(pieces_[random.below(left)], pieces_[left - 1]);
    if (const int piece = pieces_[left - 1]; colour(piece) == ahead && try_flip(piece)) lead -= 2;
  }
  return lead <= 1;
}

bool Colouring::try_flip(int piece) {
  cli::throw_if_interrupted();
  const Cell other = opponent(colour(piece));
  if (fixed_[piece] || find_clash(piece, other)) return false;
  set(piece, other);
  return true;
}

Board Colouring::board() const {
  const int n = static_cast<int>(heights_.size());
  Board board(n);
  for (int column = 0; column < n; ++column) {
    for (int level = 0; level < heights_[column]; ++level) {
      board.set({n - 1 - level, column}, colour(piece_at(level, column)));
    }
  }
  return board;
}

void Colouring::set(int piece, Cell colour) {
  for (View& view : views_) view.grid[view.place_of[piece]] = colour;
}

std::optional<Colouring::Clash> Colouring::find_clash(int piece, Cell colour) const {
  for (const View& view : views_) {
    const std::bitset<4> banned = colour == Cell::Red ? view.bans.red : view.bans.blue;
    const std::array<int, 4> steps = view.grid.steps();
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (banned[i] && view.grid.completes_line(view.place_of[piece], steps[i], colour, k_)) {
        return Clash{&view, steps[i]};
      }
    }
  }
  return std::nullopt;
}

std::vector<int> Colouring::loose_pieces_in(const Clash& clash, int piece) const {
  const auto& [view, step] = clash;
  const Cell own = colour(piece);
  int place = view->place_of[piece];
  std::vector<int> loose;
  loose.reserve(k_);
  for (place -= step * view->grid.reach(place, -step, own); view->grid[place] == own;
       place += step) {
    if (!fixed_[view->piece_on[place]]) loose.push_back(view->piece_on[place]);
  }
  return loose;
}

}  // namespace joink
