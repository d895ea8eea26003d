// Whole families of boards, against counts that were made by brute force elsewhere.
#include "common/board/legality.hpp"
#include "common/testing/boards.hpp"
#include "common/testing/testing.hpp"
#include "generator/exhaustive.hpp"
#include "solver/solver.hpp"

namespace joink::testing {
namespace {

// Settled; meeting the first three conditions; legal; and of those Neither, Red, Blue and Both.
using Counts = std::array<int, 7>;

Counts count_boards(int n, int k) {
  Counts counts{};
  int disagreements = 0;
  Case test{.k = k};
  for_each_settled_board(n, [&](const Board& board) {
    ++counts[0];
    if (std::abs(board.count(Cell::Red) - board.count(Cell::Blue)) > 1) return;
    test.board = board;
    const std::vector<Violation> violations = find_violations(test);
    if (violations.empty() || violations[0].condition == Condition::Reachable) ++counts[1];
    if (!violations.empty()) return;
    ++counts[2];
    const Outcome outcome = solve(test, Rotation::Clockwise, Method::Literal);
    ++counts.at(3 + static_cast<std::size_t>(outcome));
    for (const Method method : {Method::Fast, Method::Portable, Method::Reference}) {
      if (solve(test, Rotation::Clockwise, method) != outcome) ++disagreements;
    }
  });
  CHECK(disagreements == 0);
  return counts;
}

}  // namespace

TEST_CASE("the boards with N = 3 and N = 4 meet every known count") {
  CHECK(count_boards(3, 3) == Counts{3'375, 855, 813, 711, 48, 48, 6});
  CHECK(count_boards(4, 3) == Counts{923'521, 37'821, 36'425, 16'591, 7'569, 7'569, 4'696});
  CHECK(count_boards(4, 4) == Counts{923'521, 218'291, 212'083, 190'867, 10'039, 10'039, 1'138});
}

TEST_CASE("--exhaustive prints one valid file of them") {
  const Finished all = run({"joink-generate", "--exhaustive", "--n", "3", "--k", "3"});
  CHECK(run({"joink-validate", "--max-cases", "813"}, {.input = all.out}).out ==
        "<stdin>: ok, 813 cases\n");
}

}  // namespace joink::testing
