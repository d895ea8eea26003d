// Gives colours to the pieces of a skyline while keeping lines from forming. Each piece is seen in
// up to three views at once: in the input, and where it lands under each turn.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "generator/grid.hpp"
#include "generator/skyline.hpp"

namespace joink {

// These are the directions in which each colour may have no line, besides any that is planted.
struct Bans {
  std::bitset<4> red;
  std::bitset<4> blue;

  static Bans all() { return {0b1111, 0b1111}; }
  std::bitset<4>& of(Cell colour) { return colour == Cell::Red ? red : blue; }
};

class Colouring {
 public:
  // Lines in the input are always banned.
  Colouring(Heights heights, int k, Bans clockwise, Bans counterclockwise);

  const Heights& heights() const { return heights_; }
  int piece_at(int level, int column) const { return input().grid.index(level, column); }
  Cell colour(int piece) const { return input().grid[piece]; }
  bool is_fixed(int piece) const { return fixed_[piece]; }

  void plant(const Planting& planting);

  // Colours the other pieces at random, and then repairs banned lines by local search.
  bool colour_freely(Random& random);

  // Colours all pieces with a pattern that has no three in a line, and then loosens it as far as
  // the bans allow. For K = 3, nothing else can fill a large area.
  void colour_as_lattice(Random& random);

  // Brings the two counts to within one.
  bool balance(Random& random);

  // Changes a piece's colour, unless it is fixed or that would make a banned line.
  bool try_flip(int piece);

  Board board() const;

 private:
  struct View {
    Grid grid;
    Bans bans;
    std::vector<int> place_of;  // A piece's number is its place in the input.
    std::vector<int> piece_on;
  };
  struct Clash {
    const View* view;
    int step;
  };

  const View& input() const { return views_.front(); }
  void add_view(Bans bans, std::optional<Rotation> turn);
  void lay_lattice(Random& random);
  void set(int piece, Cell colour);
  std::optional<Clash> find_clash(int piece, Cell colour) const;
  std::vector<int> loose_pieces_in(const Clash& clash, int piece) const;

  Heights heights_;
  int k_;
  std::vector<View> views_;
  std::vector<int> pieces_;  // They are listed level by level.
  std::vector<bool> fixed_;
};

}  // namespace joink
