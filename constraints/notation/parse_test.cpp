#include "constraints/notation/parse.hpp"

#include "common/testing/testing.hpp"
#include "constraints/notation/print.hpp"

namespace joink::constraints {
namespace {

std::string reprinted(const std::string& text) {
  return print_on_one_line(parse_constraints(text, "c"));
}

Range range_of_last_field(const std::string& text) {
  return parse_constraints(text, "c").fields.back().range;
}

}  // namespace

TEST_CASE("constraints are printed with every bound") {
  CHECK(reprinted("t<=10000;t*{n<=2*10^5;a[n]<=1e9};sum n<=200000") ==
        "1 <= t <= 1e4; t * { 1 <= n <= 2e5; 1 <= a[n] <= 1e9 }; sum n <= 2e5");
  CHECK(reprinted("n <= 9; 0 <= l < r <= n") == "1 <= n <= 9; 0 <= l < n, l < r <= n");
  CHECK(reprinted("n <= 9; (n-1) * { u, v <= n } tree") ==
        "1 <= n <= 9; (n-1) * { 1 <= u, v <= n } tree");
  CHECK(print_constraints(parse_constraints(R"(2 * { "a" | "b", x <= 9; where x % 2 == 1 })", "c"),
                          {{1, "the count"}}) ==
        "2 * {  # guess: the count\n  \"a\"\n  | \"b\", 1 <= x <= 9\n  where x%2 == 1\n}\n");
}

TEST_CASE("lines may end in any system's way") {
  for (const char* text :
       {"n <= 9\r\n-1 <= x <= 1 # x\r\n[ab]\r\n", "n <= 9\r-1 <= x <= 1 # x\r[ab]\r"}) {
    CHECK(reprinted(text) == "1 <= n <= 9; -1 <= x <= 1; [ab]");
  }
}

TEST_CASE("conditions narrow the range of a field, unless they may never be reached") {
  CHECK(range_of_last_field("1 <= h, w; where h*w <= 4e5").high == 4e5L);
  CHECK(parse_constraints("n <= 9, k < n", "c").fields.front().range.low == 2);
  CHECK(parse_constraints("n <= 9; (n-1) * { u < v <= n }", "c").fields.front().range.low == 1);
  CHECK(range_of_last_field("0 <= x[2] <= 9; where x[1] == 1").high == 9);
}

TEST_CASE("each mistake in constraints gets its place and its mend") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "c:1:1: these constraints read nothing"},
      {"n <= 9; a[m] <= 9", "c:1:11: 'm' has not been read yet"},
      {"2 * { n <= 9 }; a[n] <= 9", "lives only to the end of its braces"},
      {"n <= 9; a_i <= 9", "c:1:9: a_i would be one number; write a[n]"},
      {"n; a[n] <= 9", "n has no upper bound"},
      {"n <= 9; n <= 5", "c:1:9: 'n <= 5' reads nothing new"},
      {"n <= 9 m <= 9", "c:1:8: a further field needs a ',' or a ';'"},
      {"a[2] <= 9 unique", "'unique' is not one of the words that can stand here: among, "},
      {"n <= 9\n2 * { x <= 9", "c:2:5: this brace is never closed"},
      {"x <= 0", "no input fits, since 'x <= 0' leaves no value for x; its lower bound is 1"},
      {"n <= 9; where n > 5 and n < 3", "no input fits"},
      {"n <= 1e30", "read so long a number as a word"},
      {"n <= 1e99", "too many digits"},
      {"n <= 1/0", "divides by zero"},
      {"a[2] <= 9; k <= 9; where k < a", "'a' is an array"},
      {"s: [a-z]{2}; k <= s", "len(...) gives its length"},
      {"x <= index", "'index' needs an array or a repeat"},
      {"2 * { x <= 9 distinct }", "'} distinct(x)'"},
      {"2 * { x <= 9 } tree", "'tree' needs two numbers"},
      {"2 * { a[3] <= 9 } symmetric", "needs a square"},
      {"0 <= p[3] permutation", "for one that starts at 0"},
      {"n <= 9; sum n <= 5", "nothing to add up"},
      {"s: [a-z", "this pattern is not closed"},
      {"[a-z ]{1,5}, n <= 9", "nothing can follow it"},
      {"n <= " + std::string(100, '('), "nested more than 32 deep"},
      {std::string(100, '{'), "nested more than 32 deep"},
      {std::string(20'000, ' '), "at most 16"},
  }));
  CHECK_THROWS_WITH(parse_constraints(text, "c"), testing::has(message));
}

}  // namespace joink::constraints
