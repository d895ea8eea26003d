#include "solver/solver.hpp"

#include <map>

#include <boost/random/mersenne_twister.hpp>

#include "common/board/case_file.hpp"
#include "common/board/rules.hpp"
#include "common/testing/boards.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

// Makes a well-formed board whose pieces may float. Most have one colour, so that runs get long.
Board random_board(int n, boost::random::mt19937& random) {
  Board board(n);
  const Cell common = random() % 2 == 0 ? Cell::Red : Cell::Blue;
  const unsigned rarity = 2 + random() % n;
  const unsigned empty_in_16 = random() % 16;
  for (int row = static_cast<int>(random() % n * (random() % 2)); row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      if (random() % 16 < empty_in_16) continue;
      board.set({row, column}, random() % rarity == 0 ? opponent(common) : common);
    }
  }
  return board;
}

// This board is full, so nothing moves, and it has no run longer than four.
Board board_without_lines(int n) {
  Board board(n);
  for (int i = 0; i < n * n; ++i) {
    board.set({i / n, i % n}, (i / n + 2 * (i % n)) % 5 == 0 ? Cell::Red : Cell::Blue);
  }
  return board;
}

// Lists the values of K at which an answer changes, and those around the sizes of words.
std::vector<int> telling_ks(const Board& board) {
  std::map<Cell, int> longest;
  for (const Streak& run : find_lines(fallen_board(board, Rotation::Clockwise), 2)) {
    longest[run.colour] = std::max(longest[run.colour], run.length);
  }
  std::vector<int> ks = {3, board.size(), 31, 32, 33, 63, 64, 65, 127, 128, 129};
  for (const auto& [colour, length] : longest) ks.insert(ks.end(), {length, length + 1});
  std::erase_if(ks, [&](int k) { return k < smallest_size || k > board.size(); });
  return ks;
}

Outcome agreed_outcome(const Case& test, Rotation rotation) {
  const Outcome literal = solve(test, rotation, Method::Literal);
  for (const Method method : {Method::Fast, Method::Portable, Method::Reference}) {
    INFO(method_names[method] << " " << rotation_names[rotation] << " K = " << test.k
                              << test.board);
    REQUIRE(solve(test, rotation, method) == literal);
  }
  return literal;
}

}  // namespace

TEST_CASE("all methods agree on random boards up to N = 200") {
  boost::random::mt19937 random(2010);
  std::map<Outcome, int> seen;
  for (const int n : {3, 4, 5, 7, 8, 9, 17, 31, 32, 33, 50, 63, 64, 65, 127, 128, 129, 200}) {
    for (int round = 0; round < std::max(1, 300 / n); ++round) {
      const Board board = random_board(n, random);
      for (const int k : telling_ks(board)) {
        ++seen[agreed_outcome({board, k}, Rotation::Clockwise)];
        ++seen[agreed_outcome({board, k}, rotation_names.values()[1 + random() % 2])];
      }
    }
  }
  for (const Outcome outcome : outcome_names.values()) CHECK(seen[outcome] > 50);
}

TEST_CASE("a lone line as long as a word is found in each direction, and one shorter is not") {
  for (const int length : {31, 32, 33, 63, 64, 65, 127, 128, 129}) {
    for (const Direction direction : direction_names.values()) {
      const int n = length + (length == 64 ? 0 : 1);
      Board board = board_without_lines(n);
      const Streak line{
          Cell::Red, {direction == Direction::Rising ? n - 1 : 0, 0}, direction, length};
      for (int i = 0; i < n; ++i) board.set(line.at(i), i < length ? Cell::Red : Cell::Blue);
      CHECK(agreed_outcome({board, length}, Rotation::Clockwise) == Outcome::Red);
      if (n > length) CHECK(agreed_outcome({board, n}, Rotation::Clockwise) == Outcome::Neither);
    }
  }
}

TEST_CASE("every method refuses a stray byte wherever it stands in a board") {
  for (const int n : {3, 32, 33, 64}) {
    const std::string clean = format_input({{Board(n), 3}});
    for (const int from_end : {1, 2, n + 1, n + 2, n * (n + 1)}) {
      std::string damaged = clean;
      damaged[damaged.size() - from_end] = 'x';
      for (const Method method : method_names.values()) {
        CHECK_THROWS_WITH(answer_file(text_source(damaged), Rotation::Clockwise, method),
                          has("found 'x'"));
      }
    }
  }
}

TEST_CASE("the largest board is answered") {
  Board board(widest_limits.max_n);
  for (int row = 0; row < board.size(); ++row) board.set({row, row * 7 % board.size()}, Cell::Blue);
  const Launch launch{.input = format_input({{board, board.size()}})};
  CHECK(run({"joink-solve"}, launch).out == "Case #1: Blue\n");
}

TEST_CASE("--explain draws the chosen case") {
  const Launch launch{.input = "2\n3 3\n...\n...\n...\n3 3\n.R.\n.BR\n.BR\n"};
  CHECK_THAT(run({"joink-solve", "--explain", "2"}, launch).out,
             has("Case #2: Red") && has(".BR     RR.      RRR      RRR\n") && !has("\x1B"));
  const Finished beyond = run({"joink-solve", "--explain", "3"}, launch);
  CHECK(beyond.status == 2);
  CHECK_THAT(beyond.err, has("the input has 2 cases"));
}

TEST_CASE("--explain needs no number for one case, wherever the input is named") {
  const Scratch files;
  files.write("1.in", "1\n3 3\n.R.\n.BR\n.BR\n");
  const Launch launch{.input = files.read("1.in"), .folder = files.path()};
  const std::string drawing = run({"joink-solve", "1.in", "--explain", "1"}, launch).out;
  CHECK(drawing.starts_with("Case #1: Red  (N = 3, K = 3)\n"));
  for (const std::string words : {"--explain", "--explain -", "--explain 1.in", "1.in --explain",
                                  "--explain 1 1.in", "--explain=1", "--explain --rotation cw"}) {
    INFO(words);
    CHECK(run(split_words("joink-solve " + words), launch).out == drawing);
  }
  const Finished several = run({"joink-solve", "--explain"}, {.input = "2\n"});
  CHECK(several.status == 2);
  CHECK_THAT(several.err, has("the input has 2 cases; say which"));
}

TEST_CASE("a bare grid is solved and explained, given K") {
  const Launch grid{.input = "\r\n .r.\r\n .BR\r\n .BR"};
  CHECK(run({"joink-solve", "--k", "3"}, grid).out == "Case #1: Red\n");
  CHECK(run({"joink-solve", "--explain", "--k", "3"}, grid).out ==
        run({"joink-solve", "--explain"}, {.input = "1\n3 3\n.R.\n.BR\n.BR\n"}).out);
  CHECK_THAT(run({"joink-solve", "--explain"}, grid).err, has("a bare grid needs --k"));
}

TEST_CASE("a fault in a bare grid is reported at its place") {
  for (const auto& [grid, message] :
       {std::pair{"", "g:1:1: the file is empty"},
        {"..\n..\n", "g:1:1: the top row has 2 cells, but N must be from K = 3"},
        {"...\n.x.\n...\n", "g:2:2: expected '.', 'R' or 'B', found 'x'"},
        {"...\n..\n...\n", "g:2:3: row 2 of 3 has 2 cells"},
        {"...\n...\n", "the file ends before row 3 of 3"},
        {"...\n...\n...\nRB.\n", "g:4:1: a board is square"},
        {"1\n3 3\n", "g:1:1: expected the top row of a bare grid"}}) {
    CHECK_THROWS_WITH(CaseReader::read_grid(text_source(grid, "g"), 3), has(message));
  }
}

}  // namespace joink::testing
