#include "checktestdata/interpreter.hpp"

#include "common/testing/testing.hpp"

namespace joink::ctd {
namespace {

using testing::has;

std::string verdict(const std::string& script, const std::string& input = "") {
  return find_mismatch(parse_script(script, "s"), input, "in").value_or("valid");
}

void check_inputs(const std::string& script, const std::vector<std::string>& valid,
                  const std::vector<std::string>& invalid) {
  for (const std::string& input : valid) {
    CAPTURE(script, input);
    CHECK(verdict(script, input) == "valid");
  }
  for (const std::string& input : invalid) {
    CAPTURE(script, input);
    CHECK(verdict(script, input) != "valid");
  }
}

void check_true(const std::vector<std::string>& tests) {
  for (const std::string& test : tests) {
    CAPTURE(test);
    CHECK(verdict("ASSERT(" + test + ")") == "valid");
    CHECK(verdict("ASSERT(!(" + test + "))") != "valid");
  }
}

TEST_CASE("An input must match byte for byte, up to its end") {
  check_inputs("INT(1, 9) SPACE STRING(\"a b\") NEWLINE", {"1 a b\n"},
               {"", "1 a b", "1  a b\n", "1\ta b\n", "1 a b \n", "1 a b\n\n", "1 a b\r\n", "1 a"});
  check_inputs(R"(STRING("\t\"\\\101\0\.") EOF)", {std::string("\t\"\\A\0\\.", 7)}, {"\t"});
}

TEST_CASE("An integer has one spelling, and any size") {
  check_inputs("INT(-5, 10)", {"-5", "0", "10"}, {"-6", "11", "-0", "01", "+1", "-", "1.0", "1e0"});
  check_inputs("INT(-2^63-1, 2^64)", {"-9223372036854775809", "18446744073709551616"},
               {"-9223372036854775810", "18446744073709551617"});
  check_inputs("INT(0, 10^100000)", {std::string(100'000, '9')}, {std::string(100'001, '9')});
}

TEST_CASE("Floats are compared exactly, and keep to their notation") {
  check_inputs("FLOAT(-1, 0.1)", {"0.1", "-1", "-0.0", "1e-1", "1E-400", "0e+99999999999999999999"},
               {"0.1" + std::string(200, '0') + "1", ".1", "0.", "00.1", "1e", "1e-01", "nan"});
  check_inputs("FLOAT(0, 1e3, x, FIXED)", {"10", "10.5"}, {"1e1"});
  check_inputs("FLOAT(0, 1e3, x, SCIENTIFIC)", {"1e3", "10.5E+0"}, {"10", "1.1e3"});
  check_inputs("FLOATP(0, 99, 1, 2)", {"1.5", "1.50", "1.5e1"}, {"1", "1.500", "0.5e1", "15.0e0"});
  CHECK_THAT(verdict("FLOAT(0, 1)", "1e999999999"), has("more than 2000000 digits"));
}

TEST_CASE("Arithmetic is exact on both sides of 64 bits") {
  check_true({"7 / 2 == 3",
              "-7 / 2 == -3",
              "7 / -2 == -3",
              "-7 % 2 == -1",
              "7 % -2 == 1",
              "7 / 2. == 3.5",
              "0.1 + 0.2 == 0.3",
              "1.0 / 3 * 3 == 1",
              "0^0 == 1",
              "0.5^2 == 0.25",
              "9223372036854775807 + 1 == 2^63",
              "-9223372036854775807 - 2 == -2^63 - 1",
              "(-2^63) / -1 == 2^63",
              "(-2^63) % -1 == 0",
              "4294967296 * 4294967296 == 2^64",
              "(10^30 + 7) % 10^20 == 7",
              "(-1)^(10^18 + 1) == -1",
              "1e30 == 10^30",
              R"("ab" < "b")",
              R"("\377" > "a")",
              R"(STRLEN("abc") == 3)"});
}

TEST_CASE("Operators group as they do in the original program") {
  check_true({"1 + 2 * 3 == 7", "(1 + 2) * 3 == 9", "8 - 2 - 1 == 5", "-2^2 == -4", "2^3^2 == 64",
              "2 * -3 + 1 == -5", "!(1 == 1 || 1 == 1 && 1 == 2)", "!1 == 1 && 1 == 2",
              "1 == 1 || unset == 1", "1 != 2 && 2 >= 2 && 2 <= 2"});
}

TEST_CASE("Loops count, and put separators only between rounds") {
  check_inputs("INT(0, 3, n) NEWLINE REPI(i, n, SPACE) INT(i, i) END ASSERT(i == n)",
               {"0\n", "3\n0 1 2"}, {"2\n0 1 ", "2\n0", "2\n1 0"});
  check_inputs(R"(WHILEI(i, !ISEOF, STRING(",")) INT(0, 9) END ASSERT(i < 3))", {"", "1,2"},
               {"1,", "1,2,3"});
  check_inputs(R"(SET(s = "ab") IF(MATCH(s)) REGEX(".") ELSE INT(0, 9) END)", {"a", "b", "7"},
               {"s", ""});
  check_inputs(R"(REP(2) REGEX("[a-c]", p) REGEX(p) END)", {"aabb"}, {"aaba"});
}

TEST_CASE("Arrays take any integers as indices") {
  CHECK(verdict("SET(a = 1, a[0] = 2, a[0,0] = 3, a[-1] = 4, a[2^70] = 5, a[a[0]] = 6, a[1] = 7)"
                "ASSERT(a + a[0] + a[0,0] + a[-1] + a[2^70] + a[2] + a[1] == 28 && UNIQUE(a))") ==
        "valid");
  CHECK(verdict("SET(a[20] = 0) REPI(i, 20) SET(a[i] = i + 1) END SET(a[21] = 21)"
                "ASSERT(a[20] == 0 && a[19] == 20 && UNIQUE(a))") == "valid");
}

TEST_CASE("UNIQUE and INARRAY see what the arrays hold now") {
  check_inputs("REPI(i, 2, SPACE) INT(0, 9, x[i]) SPACE FLOAT(0, 9, y[i]) END ASSERT(UNIQUE(x, y))",
               {"1 2 1 3", "1 2 2 1"}, {"1 2 1 2", "1 2.0 1 2.00"});
  CHECK_THAT(verdict("SET(x[0] = 1, y[1] = 1) ASSERT(UNIQUE(x, y))"), has("different indices"));
  CHECK(verdict("SET(a[0] = 1, a[1] = 1) ASSERT(INARRAY(1, a) && !UNIQUE(a))"
                "SET(a[0] = 2) ASSERT(INARRAY(1, a) && INARRAY(2, a))"
                "SET(a[1] = 3) ASSERT(!INARRAY(1, a))"
                "UNSET(a) SET(a[5] = 4) ASSERT(!INARRAY(2, a))") == "valid");
}

TEST_CASE("A mismatch is located in the input and in the script") {
  const std::string script = "INT(1, 9, n) NEWLINE\nREPI(i, n, SPACE) INT(0, 10^2, a[i]) END\n";
  CHECK(verdict(script, "2\n5 101") ==
        "in:2:3: expected an integer from 0 to 100, but found '101' (s:2:19)");
  CHECK(verdict(script, "2\n5\n") ==
        "in:2:2: expected a space, but found the end of the line (s:2:12)");
  CHECK_THAT(verdict(script, "1\r\n5"), has("found a Windows line end"));
  CHECK_THAT(verdict(script, "1\n\x1b[2J"), has("found '\\x1"));
  CHECK_THAT(verdict(script + "ASSERT(UNIQUE(a))", "3\n4 5 4"), has("a[2] = 4 repeats a[0] = 4"));
  CHECK(verdict(script + "ASSERT(a[0] < n && z > 0)", "1\n7") ==
        "in:2:2: 'ASSERT(a[0] < n && z > 0)' does not hold: a[0] = 7; n = 1 (s:3:1)");
  CHECK_THAT(verdict("FLOAT(-0.25, 1e3)", "-1"), has("a number from -0.25 to 1000.0,"));
}

TEST_CASE("A fault of the script is an error, and never a verdict") {
  const auto [script, message] = GENERATE(table<std::string, std::string>({
      {"SET(a[1] = 1)\n INT(0, a[2])", "s:2:2: a[2] is not set"},
      {"SET(i = 0) WHILE(i == 0) UNSET(i) END", "s:1:12: i is not set"},
      {"ASSERT(UNIQUE(a))", "a is not set"},
      {"INT(0, 1e9)", "expected an integer, but found the float 1000000000.0"},
      {"STRING(1)", "expected a string"},
      {"SET(a = 1 / 0)", "division by zero"},
      {"SET(a = 1.5 % 2)", "only integers"},
      {"SET(a = 2^-1)", "an exponent must be"},
      {"SET(a = \"x\" + 1)", "only numbers"},
      {"ASSERT(\"1\" == 1)", "cannot be compared"},
      {"REP(-1) END", "a count must be"},
      {"FLOATP(0, 1, 2, 1)", "from 2 to 1 decimals"},
      {"SET(p = \"(\") REGEX(p)", "a ')' is missing"},
      {"SET(a = 9^(9^9))", "more than 2000000 digits"},
      {"SET(a = 1e99999999)", "more than 2000000 digits"},
      {"SET(a = 2) REP(99) SET(a = a * a) END", "more than 2000000 digits"},
  }));
  CHECK_THROWS_WITH(verdict(script), has(message));
}

}  // namespace
}  // namespace joink::ctd
