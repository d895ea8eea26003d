#include "generator/replay.hpp"

#include <algorithm>
#include <utility>

#include "common/cli/interrupt.hpp"

namespace joink {
namespace {

class Game {
 public:
  explicit Game(Colouring& colouring)
      : colouring_(colouring), levels_(colouring.heights().size(), 0), urgency_(levels_) {
    red_.reserve(levels_.size());
    blue_.reserve(levels_.size());
    for (int column = 0; std::cmp_less(column, levels_.size()); ++column) {
      for (int level = 0; level < colouring.heights()[column]; ++level) {
        const int piece = colouring.piece_at(level, column);
        urgency_[column] += weight(piece);
        lead_ += colouring.colour(piece) == Cell::Red ? 1 : -1;
      }
      offer(column);
    }
  }

  bool play(Random& random) {
    const bool red_starts = lead_ == 0 ? random.coin() : lead_ > 0;
    for (Cell turn = red_starts ? Cell::Red : Cell::Blue;
         !offers(Cell::Red).empty() || !offers(Cell::Blue).empty(); turn = opponent(turn)) {
      cli::throw_if_interrupted();
      if (offers(turn).empty() && !flip_to(turn)) return false;
      const int column = offers(turn).back().second;
      offers(turn).pop_back();
      urgency_[column] -= weight(next_piece(column));
      ++levels_[column];
      offer(column);
    }
    return true;
  }

 private:
  // Offers are sorted by urgency and then column. Long columns are the most urgent, so that all end
  // together and the last moves still have a choice.
  using Offers = std::vector<std::pair<int, int>>;

  // A fixed piece cannot be flipped to suit the turn, so it needs more room.
  int weight(int piece) const { return colouring_.is_fixed(piece) ? 3 : 1; }
  int next_piece(int column) const { return colouring_.piece_at(levels_[column], column); }
  Offers& offers(Cell colour) { return colour == Cell::Red ? red_ : blue_; }

  void offer(int column) {
    if (levels_[column] == colouring_.heights()[column]) return;
    Offers& list = offers(colouring_.colour(next_piece(column)));
    const std::pair entry(urgency_[column], column);
    list.insert(std::ranges::upper_bound(list, entry), entry);
  }

  bool flip_to(Cell turn) {
    Offers& others = offers(opponent(turn));
    for (std::size_t i = others.size(); i-- > 0;) {
      if (!colouring_.try_flip(next_piece(others[i].second))) continue;
      offers(turn).push_back(others[i]);
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
      return true;
    }
    return false;
  }

  Colouring& colouring_;
  std::vector<int> levels_;
  std::vector<int> urgency_;
  int lead_ = 0;
  Offers red_;
  Offers blue_;
};

}  // namespace

bool replay(Colouring& colouring, Random& random) { return Game(colouring).play(random); }

}  // namespace joink
