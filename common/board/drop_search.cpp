#include "common/board/drop_search.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace joink {
namespace {

// The finaliser of SplitMix64.
constexpr Word scramble(Word bits) {
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31U;
}

// A column from which pieces are taken, and put back.
class Stack {
 public:
  explicit Stack(std::vector<bool> is_red) : is_red_(std::move(is_red)) {
    while (height_ < is_red_.size()) put_back();
  }

  std::size_t height() const { return height_; }
  bool top_is_red() const { return is_red_[height_ - 1]; }
  bool top_repeats() const { return height_ > 1 && top_is_red() == is_red_[height_ - 2]; }
  // Pieces that lie on their own colour. Each needs a move in another column.
  int repeats() const { return repeats_; }
  Word hash() const { return scramble(contents_); }

  void take() {
    repeats_ -= top_repeats() ? 1 : 0;
    contents_ -= top_key();
    --height_;
  }
  void put_back() {
    ++height_;
    contents_ += top_key();
    repeats_ += top_repeats() ? 1 : 0;
  }

 private:
  Word top_key() const { return scramble(2 * height_ + (top_is_red() ? 1 : 0)); }

  std::vector<bool> is_red_;
  std::size_t height_ = 0;
  int repeats_ = 0;
  Word contents_ = 0;
};

// States known to lead nowhere, by their 64-bit hashes. A lost entry only costs time.
class DeadEnds {
 public:
  bool has(Word state) const { return std::count(bucket(state), bucket(state) + ways, state) > 0; }

  void add(Word state) {
    if (++added_ > slots_.size() / 2 && slots_.size() < most_slots) {
      const std::vector<Word> old = std::exchange(slots_, std::vector<Word>(slots_.size() * 4));
      for (const Word known : old) store(known);
    }
    store(state);
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t most_slots = std::size_t{1} << 21U;

  std::size_t first_slot(Word state) const { return state & (slots_.size() - ways); }
  const Word* bucket(Word state) const { return &slots_[first_slot(state)]; }
  void store(Word state) {
    if (state == 0) return;
    Word* const slots = &slots_[first_slot(state)];
    std::copy_backward(slots, slots + ways - 1, slots + ways);
    slots[0] = state;
  }

  std::vector<Word> slots_ = std::vector<Word>(128);
  std::size_t added_ = 0;
};

// Takes pieces off the stacks in alternation. A state's hash is the sum of its stacks' hashes, so
// states that differ only in the order of the stacks are one.
class Search {
 public:
  Search(std::vector<Stack> stacks, bool red_first)
      : stacks_(std::move(stacks)), red_to_move_(red_first) {
    for (const Stack& stack : stacks_) pieces_ += stack.height();
  }

  // Tries for `states` more states than a straight path needs. Each `attempt` has its own order of
  // moves, and gains from the dead ends that earlier ones found.
  Reachability run(Word attempt, std::int64_t states) {
    attempt_ = attempt;
    for (std::size_t stack = 0; stack < stacks_.size(); ++stack) enter(stack);
    const Reachability result = descend(states);
    while (!path_.empty()) undo();
    for (std::size_t stack = 0; stack < stacks_.size(); ++stack) leave(stack);
    return result;
  }

 private:
  using Move = std::pair<std::int64_t, std::size_t>;  // A rank, lowest first, and a stack.

  Reachability descend(std::int64_t states) {
    auto next = moves().begin();
    while (path_.size() < pieces_) {
      if (next != moves().end()) {
        play(next->second);
        next = dead_ends_.has(state_) ? step_back() : moves().begin();
        continue;
      }
      if (path_.empty()) return Reachability::Unreachable;
      if (--states < 0) return Reachability::Undecided;
      dead_ends_.add(state_);
      next = step_back();
    }
    return Reachability::Reachable;
  }

  // Undoes the last move, and returns the one to try in its place.
  std::set<Move>::iterator step_back() {
    const Move tried = undo();
    return moves().upper_bound(tried);
  }

  // Stacks that need most help come first, while others are left to give it; then tall ones, so
  // that the last moves have a choice; and rather one that uncovers the next colour to move.
  Move move_for(std::size_t index) const {
    const Stack& stack = stacks_[index];
    const std::int64_t need = 32 * stack.repeats() + 8 * static_cast<std::int64_t>(stack.height()) -
                              (stack.top_repeats() ? 16 : 0);
    const Word noise = attempt_ == 0 ? 0 : scramble(stack.hash() + attempt_) % (8U << attempt_ % 4);
    return {static_cast<std::int64_t>(noise) - need, index};
  }

  std::set<Move>& moves() { return moves_[red_to_move_ ? 1 : 0]; }

  void enter(std::size_t index) {
    const Stack& stack = stacks_[index];
    state_ += stack.hash();
    if (stack.height() > 0) moves_[stack.top_is_red() ? 1 : 0].insert(move_for(index));
  }
  void leave(std::size_t index) {
    const Stack& stack = stacks_[index];
    state_ -= stack.hash();
    if (stack.height() > 0) moves_[stack.top_is_red() ? 1 : 0].erase(move_for(index));
  }

  void play(std::size_t index) {
    leave(index);
    stacks_[index].take();
    enter(index);
    path_.push_back(static_cast<std::uint16_t>(index));
    red_to_move_ = !red_to_move_;
  }
  Move undo() {
    const std::size_t index = path_.back();
    path_.pop_back();
    leave(index);
    stacks_[index].put_back();
    enter(index);
    red_to_move_ = !red_to_move_;
    return move_for(index);
  }

  std::vector<Stack> stacks_;
  bool red_to_move_;
  std::size_t pieces_ = 0;
  Word attempt_ = 0;
  Word state_ = 1;  // Never 0, which marks a free slot, on an empty board.
  std::array<std::set<Move>, 2> moves_;
  std::vector<std::uint16_t> path_;
  DeadEnds dead_ends_;
};

// A game played backwards alternates too, so the columns may be taken apart from either end.
std::vector<Stack> stacks_of(const Bitboard& board, bool upside_down) {
  std::vector<Stack> stacks;
  for (int column = 0; column < board.words * word_bits; ++column) {
    const Word bit = Word{1} << column % word_bits;
    std::vector<bool> is_red;
    for (int row = board.rows - 1; row >= 0; --row) {
      const std::size_t index = row * board.words + column / word_bits;
      if ((board.occupied(index) & bit) == 0) break;
      is_red.push_back((board.red[index] & bit) != 0);
    }
    if (upside_down) std::reverse(is_red.begin(), is_red.end());
    if (!is_red.empty()) stacks.emplace_back(std::move(is_red));
  }
  return stacks;
}

}  // namespace

Reachability search_for_drops(const Bitboard& board, const std::vector<Cell>& last_dropped,
                              std::int64_t budget) {
  // Searches 2i and 2i + 1 ask the same question, from the top and from the bottom.
  std::vector<Search> searches;
  for (const Cell last : last_dropped) {
    const Cell first = last_dropped.size() == 2 ? opponent(last) : last;
    searches.emplace_back(stacks_of(board, false), last == Cell::Red);
    searches.emplace_back(stacks_of(board, true), first == Cell::Red);
  }
  // A bad early move is cheaper to escape by starting again than by backtracking.
  for (std::int64_t attempt = 0; !searches.empty(); ++attempt) {
    const std::int64_t states = 16 + attempt * attempt;
    for (std::size_t i = 0; i < searches.size(); ++i) {
      if (budget <= 0) return Reachability::Undecided;
      const Reachability result = searches[i].run(attempt, std::min(states, budget));
      budget -= states + static_cast<std::int64_t>(board.red.size());
      if (result == Reachability::Reachable) return result;
      if (result == Reachability::Unreachable) {
        const auto pair = searches.begin() + static_cast<std::ptrdiff_t>(i / 2 * 2);
        searches.erase(pair, pair + 2);
        break;
      }
    }
  }
  return Reachability::Unreachable;
}

}  // namespace joink
