#include "common/board/rules.hpp"

#include "common/board/case_file.hpp"
#include "common/board/drawing.hpp"
#include "common/testing/boards.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {

TEST_CASE("the board turns, and only then do the pieces fall") {
  const Board input = {".R.", ".BR", ".BR"};
  const Board turned = rotate(input, Rotation::Clockwise);
  CHECK(turned == Board{"...", "BBR", "RR."});
  CHECK(apply_gravity(turned) == Board{"...", "BB.", "RRR"});
  CHECK(rotate(turned, Rotation::Counterclockwise) == input);
  CHECK(solve_literally({input, 3}, Rotation::Clockwise) == Outcome::Red);
  CHECK(solve_literally({input, 3}, Rotation::Counterclockwise) == Outcome::Neither);
  CHECK(solve_literally({input, 3}, Rotation::Either) == Outcome::Red);
}

TEST_CASE("a long line is found once, at its full length") {
  const std::vector<Streak> lines = find_lines({"...B", "..BR", ".BRR", "BRBB"}, 3);
  REQUIRE(lines.size() == 2);
  CHECK(describe_line(lines[0]) ==
        "Blue has 4 in a rising line from row 4, column 1 to row 1, column 4");
  CHECK(describe_line(lines[1]) ==
        "Red has 3 in a rising line from row 4, column 2 to row 2, column 4");
}

TEST_CASE("a drawing marks the winning line with or without colour") {
  const Case test{{".R.", ".BR", ".BR"}, 3};
  CHECK(draw_case(test, Rotation::Clockwise) ==
        "input   turned   fallen   winning\n"
        ".R.     ...      ...      ...\n"
        ".BR     BBR      BB.      ...\n"
        ".BR     RR.      RRR      RRR\n"
        "Red has 3 in a horizontal line from row 3, column 1 to row 3, column 3.\n");
  CHECK_THAT(draw_case(test, Rotation::Clockwise, {.colour = true}), has("\x1B[1;7;31mR"));
  CHECK_THAT(draw_case(test, Rotation::Either),
             has("counter-clockwise:") && has("Neither colour has 3"));
}

TEST_CASE("answer lines count across every power of ten") {
  AnswerLines lines;
  std::string written;
  std::string expected;
  for (int number = 1; number <= 10001; ++number) {
    const Outcome outcome = outcome_names.values()[number % 4];
    lines.next();
    written += lines.line(outcome);
    expected += fmt::format("Case #{}: {}\n", number, outcome_names[outcome]);
  }
  CHECK((written == expected));
}

}  // namespace joink::testing
