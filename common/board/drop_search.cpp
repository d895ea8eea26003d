#include "common/board/drop_search.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <utility>

#include "common/board/dead_ends.hpp"
#include "common/board/piece_stack.hpp"

namespace joink {
namespace {

// This decides which stack a search takes its next piece from.
enum class Preference {
  Neediest,  // Those that need most help go first, while there are others left to give it.
  Tallest,   // The stacks stay level, except that a piece in a long run counts three times.
};

struct Strategy {
  bool from_bottom;  // A game played backwards alternates too, so either end will do.
  Preference preference;
  LongRun long_run = {};
};

// Tall and narrow piles leave so little choice that only an order close to the game that built them
// gets through. The generator's game keeps the columns level, and counts each piece of a planted
// line three times. Which runs were planted cannot be seen, so there are several guesses.
constexpr std::array<Strategy, 6> strategies = {{
    {false, Preference::Neediest},
    {true, Preference::Tallest, {10, 10}},
    {true, Preference::Neediest},
    {true, Preference::Tallest, {24, 24}},
    {true, Preference::Tallest, {10, LongRun::never}},
    {true, Preference::Tallest, {LongRun::never, 10}},
}};

// Takes pieces off the stacks in alternation. A state's hash is the sum of its stacks' hashes, so
// states that differ only in the order of the stacks count as one.
class Search {
 public:
  Search(std::vector<PieceStack> stacks, Cell first, Preference preference, DeadEnds& dead_ends)
      : stacks_(std::move(stacks)),
        red_to_move_(first == Cell::Red),
        preference_(preference),
        dead_ends_(&dead_ends) {
    for (const PieceStack& stack : stacks_) pieces_ += stack.height();
    rank_moves();
  }

  // Goes on until it has the answer or has been stuck for a while, and takes the moves that it
  // undoes out of `budget`. The longer it has been stuck, the longer it tries.
  Reachability resume(std::int64_t& budget, const Checkpoint& checkpoint) {
    if (stalls_ > 0) budget -= retreat();
    std::size_t untried = moves().size();
    std::size_t furthest = 0;
    for (std::int64_t dead_ends = 0; path_.size() < pieces_;) {
      if (checkpoint && ++steps_ % 65536 == 0) checkpoint();
      if (untried > 0) {
        play(stack_of(moves()[untried - 1]));
        untried = dead_ends_->has(state_) ? step_back() : moves().size();
        if (path_.size() > furthest) dead_ends = 0;
        furthest = std::max(furthest, path_.size());
        continue;
      }
      if (path_.empty()) return Reachability::Unreachable;
      if (--budget < 0 || ++dead_ends > most_dead_ends()) {
        stalls_ = furthest > deepest_ ? 1 : stalls_ + 1;
        deepest_ = std::max(deepest_, furthest);
        return Reachability::Undecided;
      }
      dead_ends_->add(state_);
      untried = step_back();
    }
    return Reachability::Reachable;
  }

 private:
  // A move holds its rank above the number of its stack. The highest is tried first.
  using Move = Word;
  static std::size_t stack_of(Move move) { return move % 65536; }

  // Says how many dead ends in a row the search puts up with before it lets another have a turn.
  std::int64_t most_dead_ends() const {
    return (16 + stalls_ * stalls_) * (preference_ == Preference::Tallest ? 64 : 1);
  }

  // A bad early move is cheaper to escape by playing again in another order than by backtracking.
  // Every second retreat is twice as long, every fourth four times, and so on. Returns its cost.
  std::int64_t retreat() {
    const std::size_t distance = std::min(path_.size(), 8 * stacks_.size() * lowest_bit(stalls_));
    for (std::size_t i = 0; i < distance; ++i) undo();
    ranked_from_ = path_.size();
    ++shuffles_;
    rank_moves();
    return static_cast<std::int64_t>(distance + stacks_.size());
  }

  // Undoes the last move, and returns how many moves remain to be tried in its place.
  std::size_t step_back() {
    const Move tried = move_for(undo());
    if (path_.size() >= ranked_from_) return find(moves(), tried) - moves().begin();
    ranked_from_ = path_.size();
    return moves().size();
  }

  Move move_for(std::size_t index) const {
    const PieceStack& stack = stacks_[index];
    const int need =
        preference_ == Preference::Tallest
            ? 8 * stack.height() + 16 * stack.in_long_runs()
            : 8 * stack.height() + 32 * stack.repeats() - (stack.top_repeats() ? 16 : 0);
    const Word noise =
        shuffles_ == 0 ? 0 : scramble(stack.hash() + shuffles_) % (8U << shuffles_ % 4);
    return (need + noise) * 65536 + index;
  }

  std::vector<Move>& moves() { return moves_[red_to_move_ ? 1 : 0]; }
  static std::vector<Move>::iterator find(std::vector<Move>& list, Move move) {
    return std::lower_bound(list.begin(), list.end(), move);
  }

  void rank_moves() {
    state_ = 1;  // The empty board must not hash to 0, which DeadEnds cannot hold.
    for (std::vector<Move>& list : moves_) list.clear();
    for (std::size_t index = 0; index < stacks_.size(); ++index) enter(index);
  }
  void enter(std::size_t index) {
    const PieceStack& stack = stacks_[index];
    state_ += stack.hash();
    if (stack.height() == 0) return;
    std::vector<Move>& list = moves_[stack.top_is_red() ? 1 : 0];
    const Move move = move_for(index);
    list.insert(find(list, move), move);
  }
  void leave(std::size_t index) {
    const PieceStack& stack = stacks_[index];
    state_ -= stack.hash();
    if (stack.height() == 0) return;
    std::vector<Move>& list = moves_[stack.top_is_red() ? 1 : 0];
    list.erase(find(list, move_for(index)));
  }

  void play(std::size_t index) {
    leave(index);
    stacks_[index].take();
    enter(index);
    path_.push_back(static_cast<std::uint16_t>(index));
    red_to_move_ = !red_to_move_;
  }
  // Returns the stack that the piece went back to.
  std::size_t undo() {
    const std::size_t index = path_.back();
    path_.pop_back();
    leave(index);
    stacks_[index].put_back();
    enter(index);
    red_to_move_ = !red_to_move_;
    return index;
  }

  std::vector<PieceStack> stacks_;
  bool red_to_move_;
  Preference preference_;
  DeadEnds* dead_ends_;
  std::size_t pieces_ = 0;
  Word state_ = 0;
  std::array<std::vector<Move>, 2> moves_;  // Blue's and Red's moves are each kept in rising order.
  std::vector<std::uint16_t> path_;
  std::size_t ranked_from_ = 0;  // Earlier moves of the path were chosen under another ranking.
  std::size_t deepest_ = 0;      // No path has been longer than this.
  std::int64_t stalls_ = 0;      // The search has given up this often since it last got further.
  Word shuffles_ = 0;
  Word steps_ = 0;
};

std::vector<PieceStack> stacks_of(const Bitboard& board, const Strategy& strategy) {
  std::vector<PieceStack> stacks;
  for (int column = 0; column < board.words * word_bits; ++column) {
    const Word bit = Word{1} << column % word_bits;
    std::vector<bool> is_red;
    for (int row = board.rows - 1; row >= 0; --row) {
      const std::size_t index = row * board.words + column / word_bits;
      if ((board.occupied(index) & bit) == 0) break;
      is_red.push_back((board.red[index] & bit) != 0);
    }
    if (strategy.from_bottom) std::reverse(is_red.begin(), is_red.end());
    if (!is_red.empty()) stacks.emplace_back(std::move(is_red), strategy.long_run);
  }
  return stacks;
}

// Asks whether a game that starts and ends with given colours builds the board. The strategies take
// turns, and those that work from the same end share their dead ends.
class Inquiry {
 public:
  Inquiry(Cell first, Cell last) : first_(first), last_(last) {}

  Reachability resume(const Bitboard& board, std::int64_t& budget, const Checkpoint& checkpoint) {
    const std::size_t turn = turns_++ % strategies.size();
    if (turn == searches_.size()) {
      const Strategy& strategy = strategies[turn];
      searches_.emplace_back(stacks_of(board, strategy), strategy.from_bottom ? first_ : last_,
                             strategy.preference, dead_ends_[strategy.from_bottom ? 1 : 0]);
    }
    return searches_[turn].resume(budget, checkpoint);
  }

 private:
  Cell first_;
  Cell last_;
  std::array<DeadEnds, 2> dead_ends_;
  std::vector<Search> searches_;  // Each is set up when its first turn comes, which is often never.
  std::size_t turns_ = 0;
};

}  // namespace

Reachability search_for_drops(const Bitboard& board, const std::vector<Cell>& last_dropped,
                              std::int64_t budget, const Checkpoint& checkpoint) {
  std::list<Inquiry> open;
  for (const Cell last : last_dropped) {
    open.emplace_back(last_dropped.size() == 2 ? opponent(last) : last, last);
  }
  while (!open.empty()) {
    if (budget <= 0) return Reachability::Undecided;
    const Reachability result = open.front().resume(board, budget, checkpoint);
    if (result == Reachability::Reachable) return result;
    if (result == Reachability::Unreachable) {
      open.pop_front();
    } else {
      open.splice(open.end(), open, open.begin());
    }
  }
  return Reachability::Unreachable;
}

}  // namespace joink
