#include "checktestdata/regex.hpp"

#include <regex.h>

#include <boost/random/mersenne_twister.hpp>

#include "checktestdata/matcher.hpp"
#include "common/testing/testing.hpp"

namespace joink::ctd {
namespace {

long match(const std::string& pattern, const std::string& text) {
  const auto length = longest_match(parse_regex(pattern), text);
  REQUIRE(Matcher(parse_regex(pattern)).match(text) == length);
  return length ? static_cast<long>(*length) : -1;
}

long match_with_libc(const std::string& pattern, const std::string& text) {
  regex_t compiled;
  REQUIRE(regcomp(&compiled, ("^(" + pattern + ")").c_str(), REG_EXTENDED) == 0);
  regmatch_t found;
  const bool matches = regexec(&compiled, text.c_str(), 1, &found, 0) == 0;
  regfree(&compiled);
  return matches ? found.rm_eo : -1;
}

std::string random_pattern(boost::random::mt19937& random, int depth) {
  const std::vector<std::string> atoms = {"a", "b", "c", ".", "[ab]", "[^a]"};
  const std::vector<std::string> counts = {"", "", "", "*", "+", "?", "{2}", "{0,2}", "{2,}"};
  std::string pattern;
  for (auto parts = 1 + random() % 3; parts > 0; --parts) {
    const bool is_group = depth > 0 && random() % 3 == 0;
    pattern +=
        is_group ? "(" + random_pattern(random, depth - 1) + ")" : atoms[random() % atoms.size()];
    pattern += counts[random() % counts.size()];
    if (parts > 1 && random() % 4 == 0) pattern += "|";
  }
  return pattern;
}

TEST_CASE("Random patterns match as far as they do in the C library") {
  boost::random::mt19937 random(GENERATE(1, 2, 3));
  for (int round = 0; round < 1000; ++round) {
    const std::string pattern = random_pattern(random, 2);
    std::string text(random() % 10, 'a');
    for (char& letter : text) letter = "abc"[random() % 3];
    CAPTURE(pattern, text);
    REQUIRE(match(pattern, text) == match_with_libc(pattern, text));
  }
}

TEST_CASE("Brackets, escapes and anchors follow POSIX") {
  CHECK(match("[][,0-9-]+", "[1,-2]x") == 6);
  CHECK(match("[\\.]+", "\\.a") == 2);
  CHECK(match("[[:upper:]_]+", "A_b") == 2);
  CHECK(match("\\(\\d+\\)", "(12)") == 4);
  CHECK(match(".*", std::string("a\n\0\xFF", 4)) == 4);
  CHECK(match("^a$", "a") == 1);
  CHECK(match("^a$", "a\n") == -1);
  CHECK(match("a|", "b") == 0);
}

TEST_CASE("Long tokens and large counts match") {
  const std::string text(300'000, 'a');
  CHECK(match("[a-z]{1,200000}", text) == 200'000);
  CHECK(match("(aa|b){1,100000}", text) == 200'000);
  CHECK(match("(a+)+b", text) == -1);
}

TEST_CASE("The automaton keeps to large counts, and to patterns with too many states") {
  const std::string pattern =
      GENERATE("(ab|b){2,70}", "(a*|b){0,66}a", "((a|bb){1,66}b){1,80}", "a|[ab]{3,90}",
               "(a|b){100}", "(ab|a|b){3000}", "(a|b)*a(a|b){14}", "(aa|ab|ba|bb){0,65}");
  const Regex regex = parse_regex(pattern);
  Matcher matcher(regex);
  boost::random::mt19937 random(1);
  for (std::size_t length = 0; length < 200; ++length) {
    std::string text;
    while (text.size() < length) text += std::vector{"ab", "b", "a"}[random() % (2 + length % 2)];
    CAPTURE(pattern, text);
    REQUIRE(matcher.match(text) == longest_match(regex, text));
  }
}

TEST_CASE("A malformed pattern is refused") {
  const std::string pattern = GENERATE("(a", "a)", "[a", "[b-a]", "*a", "a{2,1}", "a{", "a{x}",
                                       "\\", "\\q", "[[:word:]]", "a****");
  CHECK_THROWS_WITH(parse_regex(pattern), testing::has("in the regular expression"));
  CHECK_THROWS_WITH(parse_regex(std::string(100'000, '(')), testing::has("nested more than"));
}

}  // namespace
}  // namespace joink::ctd
