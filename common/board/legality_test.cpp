#include "common/board/legality.hpp"

#include <map>
#include <set>
#include <utility>

#include "common/testing/boards.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

std::vector<Condition> broken_by(const Board& board, int k) {
  std::vector<Condition> broken;
  for (const Violation& violation : find_violations({board, k})) {
    broken.push_back(violation.condition);
  }
  return broken;
}

// Finds every set of heights that alternating drops can lead to, one drop at a time.
bool reachable_by_brute_force(const Board& board) {
  const int n = board.size();
  std::set<std::pair<std::vector<int>, Cell>> states = {{std::vector(n, 0), Cell::Red},
                                                        {std::vector(n, 0), Cell::Blue}};
  for (int left = n * n - board.count(Cell::Empty); left > 0; --left) {
    for (const auto& [heights, turn] : std::exchange(states, {})) {
      for (int column = 0; column < n; ++column) {
        if (heights[column] == n || board.at({n - 1 - heights[column], column}) != turn) continue;
        std::vector<int> higher = heights;
        ++higher[column];
        states.emplace(higher, opponent(turn));
      }
    }
  }
  return !states.empty();
}

// Makes three columns, whose colours come from the bits of a number and tend to repeat.
Board streaky_board(std::uint64_t bits) {
  Board board(9);
  for (const int column : {0, 4, 8}) {
    Cell colour = (bits & 1U) == 0 ? Cell::Red : Cell::Blue;
    for (int row = 8; row >= column / 2; --row) {
      bits /= 3;
      if (bits % 3 == 0) colour = opponent(colour);
      board.set({row, column}, colour);
    }
  }
  return board;
}

}  // namespace

TEST_CASE("each condition of a legal board is told apart") {
  CHECK(broken_by(Board(3), 3).empty());
  CHECK(broken_by({"...", "R..", ".B."}, 3) == std::vector{Condition::Settled});
  CHECK(broken_by({"...", "BB.", "RRR"}, 3) == std::vector{Condition::NotYetWon});
  CHECK(broken_by({"...", "...", "R.R"}, 3) == std::vector{Condition::Balanced});
  CHECK(broken_by({"B..", "R..", "R.."}, 3) == std::vector{Condition::Reachable});
}

TEST_CASE("the search agrees with brute force on tall, awkward boards") {
  std::map<bool, int> seen;
  for (std::uint64_t i = 1; i <= 4000; ++i) {
    const Board board = streaky_board(i * 0x9E3779B97F4A7C15U);
    if (std::abs(board.count(Cell::Red) - board.count(Cell::Blue)) > 1) continue;
    const bool reachable = reachable_by_brute_force(board);
    INFO(board);
    REQUIRE(decide_reachability(Bitboard(board)) ==
            (reachable ? Reachability::Reachable : Reachability::Unreachable));
    ++seen[reachable];
  }
  CHECK(seen[true] > 50);
  CHECK(seen[false] > 50);
}

TEST_CASE("a search that runs out says so, and does not accept") {
  const Case test{{"B.....", "R.....", "B.....", "B.....", "R.....", "R....."}, 4};
  CHECK_THAT(find_violations(test).at(0).cause, has("unreachable"));
  CHECK_THAT(find_violations(test, 1).at(0).cause, has("undecided"));
  CHECK(find_violations(test, std::nullopt).empty());
}

}  // namespace joink::testing
