#include "common/board/legality.hpp"

#include <cstdlib>

#include "common/board/drawing.hpp"
#include "common/board/rules.hpp"
#include "common/text/escape.hpp"

namespace joink {
namespace {

// Each test below runs on bits. Only a board that fails it is searched cell by cell for the place.
constexpr int most_of_a_kind = 3;

bool is_settled(const Bitboard& bits) {
  Word floating = 0;
  for (std::size_t i = bits.words; i < bits.red.size(); ++i) {
    floating |= bits.occupied(i - bits.words) & ~bits.occupied(i);
  }
  return floating == 0;
}

bool check_settled(const Board& board, const Bitboard& bits, std::vector<Violation>& found) {
  if (is_settled(bits)) return true;
  int count = 0;
  for (int row = 0; row + 1 < board.size(); ++row) {
    for (int column = 0; column < board.size() && count < most_of_a_kind; ++column) {
      const Cell cell = board.at({row, column});
      if (cell == Cell::Empty || board.at({row + 1, column}) != Cell::Empty) continue;
      ++count;
      found.push_back({Condition::Settled,
                       quote(board.row(row).substr(column, 1)) +
                           " floats above an empty cell; pieces must rest on something",
                       Position{row, column}});
    }
  }
  return false;
}

void check_not_won(const Case& test, const Bitboard& bits, std::vector<Violation>& found) {
  if (winners(bits, test.k) == Outcome::Neither) return;
  int count = 0;
  for_each_line(test.board, test.k, [&](const Streak& line) {
    if (++count > most_of_a_kind) return;
    found.push_back({Condition::NotYetWon,
                     "the game is already won before the turn (K = " + std::to_string(test.k) +
                         "): " + describe_line(line),
                     line.start});
  });
}

bool check_balanced(const Bitboard& bits, std::vector<Violation>& found) {
  const int red = bits.count(Cell::Red);
  const int blue = bits.count(Cell::Blue);
  if (std::abs(red - blue) <= 1) return true;
  found.push_back({Condition::Balanced,
                   "unbalanced: " + std::to_string(red) + " red and " + std::to_string(blue) +
                       " blue pieces; players take turns, so the counts differ by at most one"});
  return false;
}

void check_reachable(Reachability answer, std::int64_t budget, std::vector<Violation>& found) {
  if (answer == Reachability::Unreachable) {
    found.push_back(
        {Condition::Reachable, "unreachable: no order of alternating drops builds this board"});
  } else if (answer == Reachability::Undecided) {
    found.push_back(
        {Condition::Reachable, "reachability is undecided after " + count_of(budget, "state") +
                                   "; raise --search-budget, or pass --skip-reachability"});
  }
}

}  // namespace

std::vector<Violation> find_violations(const Case& test, std::optional<std::int64_t> search_budget,
                                       const Checkpoint& checkpoint) {
  const Bitboard bits(test.board);
  std::vector<Violation> found;
  const bool settled = check_settled(test.board, bits, found);
  check_not_won(test, bits, found);
  if (!settled || !search_budget) {
    check_balanced(bits, found);
    return found;
  }
  // A reachable board is balanced, so its pieces need not be counted again.
  const Reachability answer = decide_reachability(bits, *search_budget, checkpoint);
  if (answer != Reachability::Reachable && check_balanced(bits, found)) {
    check_reachable(answer, *search_budget, found);
  }
  return found;
}

bool is_legal(const Case& test, std::int64_t search_budget) {
  const Bitboard bits(test.board);
  // No unbalanced board is reachable.
  return is_settled(bits) && winners(bits, test.k) == Outcome::Neither &&
         decide_reachability(bits, search_budget) == Reachability::Reachable;
}

}  // namespace joink
