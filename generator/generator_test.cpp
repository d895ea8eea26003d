#include "generator/generator.hpp"

#include <algorithm>
#include <set>

#include "common/board/case_file.hpp"
#include "common/board/legality.hpp"
#include "common/testing/boards.hpp"
#include "common/testing/testing.hpp"
#include "generator/exhaustive.hpp"
#include "generator/feasibility.hpp"

namespace joink::testing {
namespace {

// Makes legal boards for `request`, at small, middling and the largest sizes.
std::vector<Case> boards_for(Request request) {
  Random random({1});
  std::vector<Case> cases;
  for (const Range n : {Range::between(4, 7), Range::between(8, 20), Range::between(50, 50)}) {
    request.n = n;
    Generator generator(request);
    for (int i = 0; i < (n.low.value == 50 ? 1 : 5); ++i) {
      cases.push_back(generator.next(random));
      INFO(cases.back().board);
      REQUIRE(is_legal(cases.back()));
    }
  }
  return cases;
}

std::vector<Streak> lines_of(const Case& test, Rotation turn = Rotation::Clockwise) {
  return find_lines(fallen_board(test.board, turn), test.k);
}

// Lists every k cells in a line on the fallen board, or with a `carry` those that wrap round an
// edge.
std::set<std::string> windows_of(const Case& test, std::optional<int> carry = std::nullopt) {
  const Board fallen = fallen_board(test.board, Rotation::Clockwise);
  const int n = fallen.size();
  std::set<std::string> windows;
  for (int cell = 0; cell < n * n; ++cell) {
    for (const Direction direction : direction_names.values()) {
      std::string window;
      int wraps = 0;
      for (Position at{cell / n, cell % n}; std::ssize(window) < test.k;
           at = advance(at, direction, 1)) {
        if (carry && at.column == n) {
          at = {at.row + *carry, 0};
          ++wraps;
        } else if (carry && (at.row < 0 || at.row == n)) {
          at = {(at.row + n) % n, at.column + *carry};
          ++wraps;
        }
        if (!fallen.contains(at)) break;
        window += static_cast<char>(fallen.at(at));
      }
      if (std::ssize(window) == test.k && wraps == (carry ? 1 : 0)) windows.insert(window);
    }
  }
  return windows;
}

bool has_near_miss(const Case& test, NearMiss kind, char own, char other) {
  std::string line(test.k, own);
  if (kind == NearMiss::Wrap) {
    return std::ranges::any_of(std::array{-1, 0, 1},
                               [&](int carry) { return windows_of(test, carry).contains(line); });
  }
  if (kind == NearMiss::Short) return windows_of({test.board, test.k - 1}).contains(line.substr(1));
  const std::set<std::string> windows = windows_of(test);
  for (int i = 1; i + 1 < test.k; ++i) {
    line[i] = kind == NearMiss::Gap ? '.' : other;
    if (windows.contains(line)) return true;
    line[i] = own;
  }
  return false;
}

std::vector<int> heights_of(const Board& board) {
  std::vector<int> heights(board.size());
  for (int cell = 0; cell < board.size() * board.size(); ++cell) {
    if (board.at({cell / board.size(), cell % board.size()}) != Cell::Empty) {
      ++heights[cell % board.size()];
    }
  }
  return heights;
}

std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char c : text) hash = (hash * 131 + static_cast<unsigned char>(c)) % 1'000'000'000'039;
  return hash;
}

Finished generate(const std::string& options) {
  return run(split_words("joink-generate " + options));
}

}  // namespace

TEST_CASE("a seed gives the same bytes on every machine and in every release") {
  const std::vector<std::pair<std::string, std::uint64_t>> pinned = {
      {"--seed 1", 33844213411},
      {"--seed 2 --n 3..7 --k 3..4 --fill 0.5", 974453381994},
      {"--seed 18446744073709551615 --cases 20 --answer both", 594977768822},
      {"--seed 4 --cases 20 --line rising --longer --rotation ccw", 489107161345},
      {"--seed 5 --cases 20 --near-miss wrap --profile towers", 176227478224},
      {"--seed 6 --cases 5 --n 50 --k 3 --fill 0.9", 196684724662},
      {"--seed 7 --cases 20 --far-fall --turns-differ --rotation either", 282226716966},
      {"--exhaustive --n 3 --k 3", 138429205814},
  };
  for (const auto& [options, hash] : pinned) {
    INFO(options);
    CHECK(hash_of(generate(options).out) == hash);
  }
}

TEST_CASE("random play is legal and varied, and either colour starts") {
  std::set<std::string> distinct;
  std::set<int> leads;
  for (const Case& test : read_cases(text_source(generate("--seed 3 --n 7 --fill 0.5").out))) {
    CHECK(is_legal(test));
    CHECK(test.board.count(Cell::Empty) == 24);
    distinct.emplace(test.board.text());
    leads.insert(test.board.count(Cell::Red) - test.board.count(Cell::Blue));
  }
  CHECK(distinct.size() == 100);
  CHECK(leads == std::set{-1, 1});
}

TEST_CASE("a described line is the only one, under either single turn") {
  for (const Rotation turn : turns_of(Rotation::Either)) {
    for (const Direction direction : direction_names.values()) {
      for (const Case& test : boards_for(
               {.rotation = turn, .line = direction, .touch = Touch::Left, .longer = true})) {
        const std::vector<Streak> lines = lines_of(test, turn);
        REQUIRE(lines.size() == 1);
        CHECK(lines[0].direction == direction);
        CHECK(lines[0].start.column == 0);
        CHECK(lines[0].length > test.k);
      }
    }
  }
  for (const Case& test : boards_for({.answer = Outcome::Both, .only_line = true})) {
    CHECK(lines_of(test).size() == 2);
  }
}

TEST_CASE("a near miss is there, and wins nothing") {
  for (const NearMiss kind : near_miss_names.values()) {
    for (const Case& test : boards_for({.answer = Outcome::Red, .near_miss = kind})) {
      INFO(near_miss_names[kind] << " K = " << test.k << test.board);
      CHECK(solve_literally(test, Rotation::Clockwise) == Outcome::Red);
      CHECK(has_near_miss(test, kind, 'B', 'R'));
    }
  }
}

TEST_CASE("pieces fall far, and turns differ, on request") {
  for (const Case& test : boards_for({.answer = Outcome::Blue, .far_fall = true})) {
    const std::vector<int> heights = heights_of(test.board);
    CHECK(std::all_of(heights.rbegin(), heights.rbegin() + test.board.size() / 2,
                      [](int h) { return h == 0; }));
  }
  for (const Case& test :
       boards_for({.k = Range::between(3, 4), .line = Direction::Vertical, .turns_differ = true})) {
    CHECK(solve_literally(test, Rotation::Counterclockwise) == Outcome::Both);
  }
  for (const Case& test : boards_for({.answer = Outcome::Neither, .turns_differ = true})) {
    CHECK(lines_of(test).empty());
    CHECK_FALSE(lines_of(test, Rotation::Counterclockwise).empty());
  }
}

TEST_CASE("profiles shape the columns") {
  for (const Case& test : boards_for({.profile = Profile::Flat})) {
    const auto [low, high] = std::ranges::minmax(heights_of(test.board));
    CHECK(high - low <= 1);
  }
  for (const Case& test : boards_for({.profile = Profile::Stairs})) {
    const std::vector<int> heights = heights_of(test.board);
    CHECK((std::ranges::is_sorted(heights) || std::ranges::is_sorted(heights, std::greater())));
  }
  for (const Case& test : boards_for({.profile = Profile::Gaps})) {
    CHECK(std::ranges::min(heights_of(test.board)) == 0);
  }
  const std::vector<int> towers =
      heights_of(boards_for({.fill = 0.2, .profile = Profile::Towers}).back().board);
  CHECK(std::ranges::max(towers) > 10 * std::ranges::min(towers));
}

TEST_CASE("empty, dense and very large boards can be had") {
  for (const auto& [options, empty] : {std::pair{"--n 9 --fill 0", 81},
                                       {"--n 50 --k 3 --fill 0.9", 250},
                                       {"--n 50 --k 3 --fill 0.9 --answer neither", 250},
                                       {"--n 49 --k 3 --fill 1", 0},
                                       {"--n 200 --k 200 --fill 0.5 --answer both", 20000}}) {
    for (const Case& test :
         read_cases(text_source(generate(std::string("--seed 1 --cases 2 ") + options).out))) {
      CHECK(is_legal(test));
      CHECK(test.board.count(Cell::Empty) == empty);
    }
  }
}

TEST_CASE("a request that cannot be met prints nothing, and says whether it is impossible") {
  for (const auto& [options, reason] :
       {std::pair{"--n 9 --k 9 --line vertical",
                  "impossible request: such a line lies wholly in full"},
        {"--n 5 --k 6", "impossible request: K must be"},
        {"--answer neither --only-line", "nobody wins"},
        {"--fill 1 --answer red", "nothing moves on a full board"},
        {"--n 3 --answer both --fill 0.7", "every legal board with N = 3 was tried"},
        {"--n 9 --k 3 --fill 0.98 --touch none --longer", "not met in bounded effort"},
        {"--n 7..3", "--n: expected the lower end"},
        {"--exhaustive --n 5 --k 3", "--n: expected a whole number from 3 to 4"}}) {
    const Finished result = generate(std::string("--seed 1 ") + options);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has(reason));
  }
}

TEST_CASE("what is called impossible for a line is exactly what no small board has") {
  for (const auto& [n, k] : {std::pair{3, 3}, {4, 3}, {4, 4}}) {
    std::vector<Streak> lines;
    for_each_legal_case(n, k, [&](const Case& test) {
      const std::vector<Streak> found = lines_of(test);
      if (found.size() == 1) lines.push_back(found[0]);
    });
    for (const Direction direction : direction_names.values()) {
      for (const Touch touch : touch_names.values()) {
        INFO(n << " " << k << " " << direction_names[direction] << " " << touch_names[touch]);
        const bool exists = std::ranges::any_of(lines, [&, size = n](const Streak& line) {
          return line.direction == direction && touches(line, touch, size);
        });
        CHECK(exists == !why_impossible({.line = direction, .touch = touch}, n, k));
      }
    }
  }
}

TEST_CASE("a board with gaps has an empty column, however long its line") {
  for (const Case& test : boards_for(
           {.k = {{0, true}, {0, true}}, .profile = Profile::Gaps, .answer = Outcome::Red})) {
    INFO(test.board);
    CHECK(test.board.row(test.board.size() - 1).find('.') != std::string_view::npos);
  }
}

TEST_CASE("without a seed, the boards are those of seed 0, and a note says so") {
  const Finished result = run({"joink-generate", "--cases", "3"});
  CHECK(result.status == 0);
  CHECK(result.out == run({"joink-generate", "--cases", "3", "--seed", "0"}).out);
  CHECK_THAT(result.err, has("--seed 0"));
}

TEST_CASE("the search decides tall, narrow piles with long lines") {
  Random random({7});
  Generator generator({.n = Range::between(150, 200),
                       .k = Range::between(100, 200),
                       .answer = Outcome::Red,
                       .far_fall = true});
  for (int i = 0; i < 12; ++i) {
    INFO("case " << i + 1);
    CHECK(find_violations(generator.next(random)).empty());
  }
}

}  // namespace joink::testing
