#include "search/generate/enlarge.hpp"

#include <set>

#include "common/testing/testing.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/rules/learning.hpp"
#include "search/document/document.hpp"
#include "search/testing/random_constraints.hpp"

namespace joink::search {
namespace {

std::set<std::string> enlargements_of(const std::string& input, const std::string& constraints) {
  const Beliefs beliefs = given_beliefs(parse_constraints(constraints, "c"));
  std::set<std::string> all;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    all.insert(enlarged({.seed = seed, .original = input}, 1000, beliefs).value_or(""));
  }
  return all;
}

}  // namespace

TEST_CASE("each copy of a graph gets vertices of its own") {
  CHECK(enlargements_of("3 2\n1 2 7\n2 3 8\n", "n <= 6, m <= 9; m * { u, v <= n, w <= 9 }")
            .contains("6 4\n1 2 7\n2 3 8\n4 5 7\n5 6 8\n"));
}

TEST_CASE("copies of a figure lie side by side within the limits, and all its parts move alike") {
  CHECK(enlargements_of("1 1\n0 0 2\n1 0\n",
                        "n, m <= 9; n * { 0 <= x, y <= 9, r <= 9 }; m * { 0 <= u, v <= 9 }")
            .contains("4 4\n0 0 2\n6 0 2\n0 6 2\n6 6 2\n1 0\n7 0\n1 6\n7 6\n"));
}

TEST_CASE("a stretched grid keeps its wall and its one door") {
  CHECK(enlargements_of("3 4\n####\n#..#\n#D##\n", "h <= 4, w <= 6; h * { [#.D]{w} }")
            .contains("4 6\n######\n#....#\n#....#\n#D####\n"));
}

TEST_CASE("an enlarged input keeps its format, and stays near the size that was ordered") {
  int made = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random({seed});
    const std::string text = random_constraints(random);
    const Beliefs beliefs = given_beliefs(parse_constraints(text, "c"));
    const std::optional<std::string> input =
        compose(beliefs, {.tokens = 20, .rules = beliefs.rules_in_force()}, {}, random);
    for (int tries = 0; input && tries < 6; ++tries) {
      const std::optional<std::string> large =
          enlarged({.seed = any_seed(random), .original = *input}, 500, beliefs);
      if (!large) continue;
      CAPTURE(text, *input, *large);
      CHECK(large->size() < 10'000);
      made += read_document(beliefs.format(), *large) ? 1 : 0;
    }
  }
  CHECK(made > 200);
}

}  // namespace joink::search
