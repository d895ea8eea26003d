#include "judge/package/model/compare.hpp"

#include "common/testing/testing.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

using testing::has;
using namespace std::string_literals;

std::string difference(const std::string& output, const std::string& answer,
                       const std::string& flags = "") {
  return compare(Data(output), Data(answer), parse_comparison(split_words(flags), {"flags"}))
      .value_or("");
}

bool passes(const std::string& output, const std::string& answer, const std::string& flags = "") {
  return difference(output, answer, flags).empty();
}

TEST_CASE("by default, only tokens count, and not their case") {
  CHECK(passes("case\t#1:\vRED \r\n\n", "Case #1: Red\n"));
  CHECK(passes("", " \n"));
  CHECK(!passes("1.0", "1"));
  CHECK(!passes("\xEF\xBB\xBFRed", "Red"));
  CHECK(!passes("Red\0junk"s, "Red"));
  CHECK(!passes("red", "Red", "case_sensitive"));
}

TEST_CASE("space_change_sensitive holds at both ends too") {
  const std::string flag = "space_change_sensitive";
  CHECK(passes("a  B\n", "A  b\n", flag));
  CHECK(difference("a b", "a b\n", flag) == "line 1: expected '\\n', found no blank");
  CHECK(!passes(" a", "a", flag));
  CHECK(!passes("a\tb", "a b", flag));
}

TEST_CASE("either tolerance suffices, for any token that is a finite decimal") {
  CHECK(passes("100.5", "100", "float_relative_tolerance 0.01"));
  CHECK(!passes("100.5", "100", "float_absolute_tolerance 0.01"));
  CHECK(!passes("0.005", "0", "float_relative_tolerance 0.01"));
  CHECK(passes("0.005 +1.005e2 007 1e-999", "0 100 7 0", "float_tolerance 0.01"));
  for (const auto& [output, answer] :
       std::vector<std::pair<std::string, std::string>>{{"0", "inf"},
                                                        {"inf", "1e308"},
                                                        {"nan", "0"},
                                                        {"0x10", "16"},
                                                        {"1e999", "2e999"},
                                                        {"1e", "1"},
                                                        {".", "0"},
                                                        {"1\0"s, "1"},
                                                        {"", "0"}}) {
    CHECK(!passes(output, answer, "float_tolerance 1e9"));
  }
  CHECK(passes("NaN INF", "nan inf", "float_tolerance 1e-6"));
}

TEST_CASE("a difference is located, and long tokens are compared in full but shown short") {
  CHECK(difference("a\nb\nc", "a b d") == "line 3: expected 'd', found 'c'");
  CHECK(difference("a", "a b") == "line 1: expected 'b', found the end of the output");
  CHECK(difference("a\n\x1b", "a") == "line 2: expected the end of the output, found '\\x1B'");
  const std::string start(1'000'000, '7');
  CHECK(passes(start + "1\n", start + "1"));
  CHECK(difference(start + "1", start + "2") ==
        "line 1: expected '...77777777772', found '...77777777771'");
}

TEST_CASE("tokens and line numbers carry on from one block of a long output to the next") {
  std::string answer;
  for (int i = 0; i < 50'000; ++i) answer += std::to_string(i) + "\n";
  CHECK(passes("  " + answer, answer));
  CHECK(difference(" " + answer + "x", answer + "y") == "line 50001: expected 'y', found 'x'");
}

TEST_CASE("a wrong flag is refused") {
  CHECK_THROWS_WITH(passes("", "", "case_sensitiv"), has("did you mean 'case_sensitive'"));
  CHECK_THROWS_WITH(passes("", "", "float_tolerance"), has("needs a number"));
  CHECK_THROWS_WITH(passes("", "", "float_tolerance -1"), has("needs a number"));
}

}  // namespace
}  // namespace joink::judge
