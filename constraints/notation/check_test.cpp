#include "constraints/notation/check.hpp"

#include "common/testing/testing.hpp"
#include "constraints/notation/parse.hpp"

namespace joink::constraints {
namespace {

using testing::has;

// In the input, a slash stands for a line feed, and one more is added at the end.
std::string complaint(const std::string& constraints, const std::string& input,
                      const std::vector<std::string>& arguments = {}) {
  return complaint_about(parse_constraints(constraints, "c", arguments),
                         replace_all(input, "/", "\n") + "\n", "in")
      .value_or("");
}

void check_divides(const std::string& constraints, const std::vector<std::string>& valid,
                   const std::vector<std::string>& invalid) {
  CAPTURE(constraints);
  for (const std::string& input : valid) CHECK(complaint(constraints, input).empty());
  for (const std::string& input : invalid) {
    CAPTURE(input);
    CHECK_THAT(complaint(constraints, input), Catch::Matchers::StartsWith("in:"));
  }
}

}  // namespace

TEST_CASE("numbers keep to their bounds") {
  check_divides("n <= 100", {"1", "100"},
                {"0", "101", "01", "+1", "1.0", " 1", "1 ", "1\r", "1/", "", "x"});
  check_divides("2 <= n <= 100, 0 <= m <= n*(n-1)/2", {"2 0", "3 3"},
                {"3 4", "1 0", "3/3", "3  3"});
  check_divides("n <= 9; u, v <= n", {"2/2 1"}, {"2/3 1", "2/1 3", "2/0 1"});
  check_divides("n <= 9; 0 <= l < r <= n", {"1/0 1", "9/8 9"}, {"9/3 3", "9/9 10", "9/-1 1"});
  check_divides("9 >= a > b >= 0", {"1 0"}, {"1 1", "10 1", "1 -1"});
  check_divides("0 <= x <= 100 decimals 3", {"0", "0.125", "100.000"},
                {"0.1255", "100.001", "1.", ".5", "1e1"});
  check_divides("-2^63 <= x < 2^64", {"-9223372036854775808", "18446744073709551615"},
                {"-9223372036854775809", "18446744073709551616"});
  check_divides("a, b <= 1e18; where a*b <= 1e36 - 1", {"999999999999999999 1000000000000000000"},
                {"1000000000000000000 1000000000000000000"});
  check_divides("p <= 1e18 prime", {"2", "999999999999999989"}, {"1", "3215031751"});
}

TEST_CASE("text that is pasted from a statement works") {
  for (const char* pasted : {"1 ≤ n ≤ 2·10^5", "1 ≤ n ≤ 2 × 10^5", "n<=2*10^5", "n ≤ 2⋅10⁵",
                             R"(1 \le n \le 2 \times 10^{5})", "n <= 200,000", "n <= 200 000",
                             "n <= 2*10**5 # a comment"}) {
    check_divides(pasted, {"200000"}, {"200001"});
  }
  check_divides("n ≤ 4; −2n ≤ x ≤ n(n−1)/2", {"3/-6", "3/3"}, {"3/-7", "3/4"});
}

TEST_CASE("arrays have their lengths and their order") {
  check_divides("0 <= n <= 3; -5 <= a[n] <= 5", {"0/", "2/-5 5"}, {"0", "2/1", "2/1 2 3", "1/6"});
  check_divides("a[3] <= 9 distinct", {"3 1 2"}, {"3 1 3"});
  check_divides("a[3] <= 9 sorted", {"1 1 2"}, {"1 2 1"});
  check_divides("a[3] <= 9 increasing", {"1 2 9"}, {"1 1 2"});
  check_divides("a[3] <= 9 decreasing", {"9 2 1"}, {"2 2 1"});
  check_divides("n <= 5; p[n] permutation", {"3/2 3 1"}, {"3/2 4 1", "3/1 1 2", "3/0 1 2"});
  check_divides("n <= 5; p[n-1] <= index", {"4/1 2 3", "1/"}, {"3/1 3"});
  check_divides("a[2] <= 9; 0 <= b[2] < a[index]; max(a) <= c <= 9", {"1 5/0 4/5"},
                {"1 5/1 4/5", "1 5/0 4/4"});
  check_divides("a[1..3] <= 9, \"0\"", {"1 0", "1 2 3 0"}, {"0", "1 2 3 4 0"});
  check_divides("k <= 3, k * [x, y <= 5, where x != y] distinct", {"2 1 2 2 1"},
                {"2 1 2 1 2", "1 3 3", "2 1 2"});
  check_divides("a[3] <= 3; where count(a, 2) == 1 and a[1] < a[3]", {"1 2 3"}, {"2 2 3", "3 2 1"});
}

TEST_CASE("words have their patterns") {
  check_divides("n <= 5; s: [a-z]{n}", {"2/ab"}, {"2/a", "2/aB", "2/a b"});
  check_divides("[ab]{1,3}, c: [LR]", {"aba L"}, {"abab L", "a LR", " L"});
  check_divides("(yes|no), n <= 5", {"no 1"}, {"y 1", "yesno 1"});
  check_divides("n <= 5; [1-9][0-9]{n-1}(.[0-9])?", {"2/10", "1/1.5"}, {"2/01", "2/1", "1/1x5"});
  check_divides("name: [a-z]+( [a-z]+)*; where len(name) <= 5", {"a b c"},
                {"a  b", "a b ", "abc def"});
  check_divides("s, t <= 2; u: [ab]{s}; v: [ab]{s}; where u != v and u[1] == \"a\"", {"1 1/a/b"},
                {"1 1/a/a", "1 1/b/a"});
  check_divides("2 * { row: [.S]{2} }; sum count(row, \"S\") == 1", {"../.S"}, {"../..", "S./.S"});
  check_divides("[()]{2,4} balanced", {"()()"}, {")("});
  check_divides("2 * { name: [a-z] } distinct; 2 * { a: [a-z] among(name) }", {"a/b/b/b"},
                {"a/b/c/a", "a/a/a/a"});
  check_divides("2 * { a: [a-z], b: [a-z], w <= 9 } simple", {"a b 1/a c 1"},
                {"a a 1/a c 1", "a b 1/b a 2"});
}

TEST_CASE("lines repeat and choose") {
  check_divides(R"(n, q <= 5; q * { "1", p <= n | "2", l <= r <= n })", {"3 2/2 1 3/1 3"},
                {"3 1/3 1", "3 1/2 3 1", "3 1/1 1 1", "3 2/1 1"});
  check_divides("2 * { x <= 5 | x <= 5, y <= 5 | [a-z] }", {"1/1 2", "a/5"}, {"6/1", "1 6/1"});
  check_divides(R"(1..2 * { k <= 50; x[k] <= 1000 increasing; where x[1] == 1 }; "0 0")",
                {"2/1 5/1/1/0 0"}, {"0 0", "1/2/0 0", "1/1/1/1/1/1/0 0", "1/1"});
  check_divides("n <= 3; n * { a[index] <= 9 }", {"2/1/1 2"}, {"2/1/1"});
  check_divides("3 * { x, y <= 5 } distinct", {"1 1/1 2/2 1"}, {"1 2/2 1/1 2"});
  check_divides("2 * { x, y <= 5 } distinct(y)", {"1 1/1 2"}, {"1 2/2 2"});
  check_divides("3 * { x, y <= 5 } sorted", {"1 5/2 1/2 1"}, {"1 2/1 1/2 1"});
  check_divides("2 * { a[2] <= 5 } distinct sorted", {"1 2/1 3"}, {"1 2/1 2", "1 3/1 2"});
  check_divides("n <= 50; n * { 0 <= d[n] <= 9; where d[index] == 0 } symmetric", {"2/0 3/3 0"},
                {"2/0 3/4 0", "2/0 3/3 1"});
  check_divides("2 * { [01]{2} } symmetric", {"01/11"}, {"01/00"});
  check_divides("2 * { l <= r <= 9 } disjoint", {"1 2/3 3"}, {"1 2/2 3"});
  check_divides("3..4 * { 0 <= x, y <= 9 } convex", {"0 0/0 1/1 0", "0 0/1 0/0 1"},
                {"0 0/1 1/2 2", "0 0/1 1/1 0/0 1"});
}

TEST_CASE("a value is removed as often as it was added, and no more") {
  check_divides(R"(1..9 * { "+", x <= 9 | "-", y <= 9 removes(x) })",
                {"+ 1/+ 1/- 1/- 1", "+ 1/+ 2/+ 3/- 1/- 3/+ 1/- 2/- 1"},
                {"- 1", "+ 1/- 2", "+ 1/- 1/- 1", "+ 1/+ 2/+ 3/- 1/- 3/- 3"});
}

TEST_CASE("the first two numbers of a row are an edge between the vertices of their range") {
  check_divides("n <= 9; (n-1) * { u, v <= n } tree", {"1", "3/1 2/3 2"},
                {"3/1 2/2 1", "3/1 1/2 3"});
  check_divides("n, m <= 9; m * { 0 <= u < v < n, w <= 9 } simple connected", {"3 2/0 1 9/0 2 9"},
                {"3 1/0 1 9", "2 2/0 1 1/0 1 2"});
  check_divides("m <= 9; m * { u, v <= 3 } simple", {"1/1 2"}, {"1/2 2", "2/1 2/2 1"});
  check_divides("m <= 9; m * { u, v <= 3 } acyclic", {"3/1 2/1 3/2 3"}, {"3/1 2/3 1/2 3", "1/1 1"});
  check_divides("m <= 9; m * { u, v <= 3 } tree", {"2/1 2/1 3"}, {"3/1 2/1 3/2 3"});
}

TEST_CASE("a sum is over what its braces have read") {
  check_divides("t <= 9; t * { n <= 5; a[n] <= 9 }; sum n <= 3", {"2/1/9/2/9 9"},
                {"2/2/1 1/2/1 1"});
  check_divides("t <= 9; t * { n <= 5; a[n] <= 9; sum a <= 9 }", {"2/1/9/2/4 5"}, {"1/2/5 5"});
  check_divides("t <= 9; t * { n, m <= 5 }; sum n*m <= 9", {"2/2 2/1 5"}, {"2/2 3/2 2"});
  check_divides("2 * { s: [a-z]{1,5} }; sum len(s) <= 3", {"a/bc"}, {"ab/cd"});
  check_divides("-9 <= a[3] <= 9; k <= 9; sum a == k", {"9 9 -9/9"}, {"1 1 1/4"});
  check_divides("-9 <= a[3] <= 9; sum (a < 0) <= 1", {"1 0 -9"}, {"-1 0 -9"});
  check_divides("a[2] <= 9; sum a > 5", {"3 3"}, {"2 3"});
}

TEST_CASE("a complaint has both places, and the likely mend") {
  CHECK(complaint("n <= 9; a[n] <= 1e9", "4/1 2 3 0") ==
        "in:2:7: a[4] is 0, but 'a[n] <= 1e9' allows 1 to 1000000000; write '0 <= a[n]' if 0 is "
        "allowed");
  CHECK_THAT(complaint("n <= 9\nm <= 9", "1/10"),
             has("'m <= 9' (c:2:1) allows 1 to 9; raise the bound"));
  CHECK_THAT(complaint("n <= 9; m <= 9", "1 2"),
             has("in:1:2: the line goes on with '2'") && has("put a ','"));
  CHECK_THAT(complaint("n, m <= 9", "1/2"), has("asks for m") && has("put a ';'"));
  CHECK_THAT(complaint("x <= 9", "1.25"), has("write 'decimals 2'"));
  CHECK_THAT(complaint("s <= 9", "abc"), has("give its pattern"));
  CHECK_THAT(complaint("u, v <= 9; where u != v", "3 3"),
             has("u is 3 and v is 3, which 'where u != v' does not allow"));
}

TEST_CASE("a group's arguments are further conditions") {
  const std::string constraints = "t <= 9; t * { n <= 9; a[n] <= 9 }";
  CHECK(complaint(constraints, "1/2/3 4", {"n", "<=", "2,", "a < 5"}).empty());
  CHECK_THAT(complaint(constraints, "1/2/3 5", {"n <= 2; a < 5"}), has("a[2] is 5"));
  CHECK_THAT(complaint(constraints, "2/1/1/1/1", {"sum n <= 1"}), has("the sum of n"));
  CHECK(complaint(constraints, "1/2/3 5", {"--max_n", "1"}).empty());
  CHECK_THROWS_WITH(complaint(constraints, "1", {"n=1"}), has("write 'n <= ...'"));
}

TEST_CASE("a real number that was rounded to zero may have a minus") {
  check_divides("0 <= x[2] <= 1 decimals 2 distinct", {"-0.00 1"}, {"-0 1", "-0.01 1", "-0.00 0"});
}

TEST_CASE("a long list is held to the same rules as a short one") {
  std::string others;
  for (int i = 0; i < 20; ++i) others += "10 ";
  const auto with = [&](const char* token) {
    return "2/" + others + token + " " + others + "1/" + others + others + "1 1";
  };
  check_divides("t <= 2; t * { -5 <= a[42] < 21 }", {with("-5"), with("0"), with("20")},
                {with("-6"), with("21"), with("-0"), with("01"), with("1.0"), with("-"), with(""),
                 with("1x"), with("18446744073709551617")});
}

TEST_CASE("a stream gives the same complaint as the whole input, wherever its window ends") {
  const Constraints format =
      parse_constraints("s: [a-z]{1,1e6}; 1..1e6 * { x <= 999 | x <= 999, y <= 999 }", "c");
  std::string input = std::string(200'000, 'a') + "\n";
  for (int i = 0; i < 30'000; ++i) input += i % 3 == 0 ? "123\n" : "45 678\n";
  CHECK(!complaint_about(format, text_source(input, "in")));
  CHECK_THAT(*complaint_about(format, text_source(input + "1 1000\n", "in")),
             has("in:30002:3: y is 1000"));
}

}  // namespace joink::constraints
