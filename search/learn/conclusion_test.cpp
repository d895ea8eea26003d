#include "search/learn/conclusion.hpp"

#include "common/testing/testing.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/notation/print.hpp"
#include "search/learn/learner.hpp"

namespace joink::search {

TEST_CASE("the guess from examples can be read back, and admits them") {
  const auto examples = GENERATE(values<std::vector<std::string>>({
      {"3\n4 9 2\n", "1\n7\n"},
      {"4 3\n1 2 5\n2 3 1\n4 3 9\n"},
      {"2\n2 3\n..#\n#S.\n1 1\nS\n"},
      {"4\nadd 5\nask 1 2\nadd -3\nask 2 2\n"},
      {"3\n0 1.5 2\n1.5 0 4\n2 4 0\n"},
      {"2 1 1 3 4\n1 5 5\n0\n"},
      {"it's a \"line\" [of] text #1\n\nand | more; or, less\n"},
  }));
  const auto [format, guesses] = conclude(Learner(examples, {}).likeliest().beliefs);
  const std::string text = print_constraints(format, guesses);
  CAPTURE(text);
  CHECK_THAT(text, testing::has("# guess"));
  for (const std::string& example : examples) {
    CHECK(complaint_about(parse_constraints(text, "c"), example, "in").value_or("").empty());
  }
}

}  // namespace joink::search
