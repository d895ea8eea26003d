#include "search/generate/compose.hpp"

#include <set>

#include "common/testing/testing.hpp"
#include "common/text/words.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/notation/print.hpp"
#include "constraints/rules/learning.hpp"
#include "search/document/description.hpp"
#include "search/generate/edit.hpp"
#include "search/learn/infer.hpp"
#include "search/shrink/passes.hpp"
#include "search/testing/random_constraints.hpp"

namespace joink::search {
namespace {

Beliefs beliefs_in(const std::string& text) { return given_beliefs(parse_constraints(text, "c")); }

std::optional<std::string> drawn_by(const Beliefs& beliefs, Number tokens, Random& random,
                                    bool is_full = false) {
  return compose(beliefs, {.tokens = tokens, .rules = beliefs.rules_in_force(), .is_full = is_full},
                 {}, random);
}

}  // namespace

TEST_CASE("printing and parsing random constraints gives the same tree") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random({seed});
    const std::string text = random_constraints(random);
    CAPTURE(text);
    const Constraints first = parse_constraints(text, "c");
    for (const std::string& printed : {print_constraints(first), print_on_one_line(first)}) {
      CAPTURE(printed);
      const Constraints second = parse_constraints(printed, "c");
      CHECK(second.has_format_of(first));
      CHECK(second.rules.size() == first.rules.size());
      CHECK(print_constraints(second) == print_constraints(first));
    }
  }
}

TEST_CASE("every input that is drawn for random constraints passes them") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random({seed});
    const std::string text = random_constraints(random);
    CAPTURE(text);
    const Beliefs beliefs = beliefs_in(text);
    int drawn = 0;
    for (const Number tokens : {3, 10, 10, 30, 30, 100, 100, 1000}) {
      const std::optional<std::string> input = drawn_by(beliefs, tokens, random, random.coin());
      if (!input) continue;
      CAPTURE(*input);
      REQUIRE(complaint_about(beliefs.format(), *input, "in").value_or("").empty());
      ++drawn;
    }
    CHECK(drawn >= 6);
  }
}

TEST_CASE("what a pass deletes from a list leaves its count right") {
  for (const char* text :
       {"n <= 99; a[n] <= 9; b[n-1] <= 9", "t <= 9; t * { h, w <= 9; h * { [.#]{w} } }",
        R"(q <= 99; q * { "1", x <= 9 | "2" })"}) {
    const Beliefs beliefs = beliefs_in(text);
    Random random({1});
    const std::string input = *drawn_by(beliefs, 60, random, true);
    const Reading reading(beliefs, *read_document(beliefs.format(), input));
    int smaller = 0;
    for (const Pass& pass : passes) {
      if (pass.kind == Pass::Kind::Blind) continue;
      for (const Candidates& list : pass.make(reading, Grain::Fine)) {
        for (std::size_t i = 0; i < std::min<std::size_t>(list.count, 40); ++i) {
          const std::optional<std::string> candidate = list.make(i);
          if (!candidate || candidate->starts_with("0\n")) continue;  // No list has -1 elements.
          CAPTURE(text, pass.name, *candidate);
          CHECK(read_document(beliefs.format(), *candidate));
          smaller += candidate->size() < input.size() ? 1 : 0;
        }
      }
    }
    CHECK(smaller > 0);
  }
}

TEST_CASE("full inputs reach the limits, also under a sum and in a connected graph") {
  for (const auto& [text, words] :
       {std::pair("t <= 9; t * { n <= 500; a[n] <= 9 }; sum n <= 500", "n = 500"),
        {"3 <= n <= 300, m <= 600; m * { u, v <= n } simple connected", "n = 300; m = 600"},
        {"n <= 300; (n-1) * { u, v <= n } tree", "n = 300; the edges form a path"},
        {R"(h, w <= 30; h * { s: [.#P]{w} }; sum count(s, "P") == 3)", "h = 30; w = 30"},
        {"h, w <= 1e5; where h*w <= 400; h * { [.#]{w} }", "h = 400"}}) {
    const Beliefs beliefs = beliefs_in(text);
    Random random({1});
    bool has_reached = false;
    for (int tries = 0; tries < 400 && !has_reached; ++tries) {
      has_reached = describe_input(beliefs.format(),
                                   drawn_by(beliefs, 5000, random, random.coin()).value_or(""))
                        .find(words) != std::string::npos;
    }
    CAPTURE(text);
    CHECK(has_reached);
  }
}

TEST_CASE("a long sorted list is drawn in any style, also under a bound that moves along it") {
  for (const char* text : {"n == 300; index <= a[n] <= 1000 increasing",
                           "n == 300; n * { b <= 5, b <= a <= 1000 } decreasing(a)"}) {
    const Beliefs beliefs = beliefs_in(text);
    Random random({1});
    for (std::uint64_t style = 1; style <= 20; ++style) {
      CAPTURE(text, style);
      const Composition order{
          .tokens = 700, .rules = beliefs.rules_in_force(), .blueprint = Blueprint{.seed = style}};
      const std::optional<std::string> input = compose(beliefs, order, {}, random);
      CHECK_FALSE(complaint_about(beliefs.format(), input.value_or(""), "in"));
    }
  }
}

TEST_CASE("a grid keeps the wall and the two marks that its examples have") {
  const std::vector<std::string> examples = {"3 5\n#####\n#H.H#\n#####\n",
                                             "4 4\n####\n#H.#\n#.H#\n####\n"};
  Beliefs beliefs = learn_beliefs(infer_formats(examples).front().format, examples);
  beliefs.learn_valid("9 3\n###\n#H#\n#.#\n#.#\n###\n#.#\n#.#\n#H#\n###\n");
  Random random({1});
  std::set<std::string> grids;
  for (int tries = 0; tries < 50; ++tries) {
    const std::string input = drawn_by(beliefs, 100, random).value_or(examples.front());
    CAPTURE(input);
    const std::vector<std::string> lines = split_lines(input);
    CHECK(std::ranges::count(input, 'H') == 2);
    CHECK((lines[1] + lines.back()).find_first_not_of('#') == std::string::npos);
    CHECK(std::ranges::all_of(std::span(lines).subspan(1), [](const std::string& row) {
      return row.starts_with('#') && row.ends_with('#');
    }));
    grids.insert(input);
  }
  CHECK(grids.size() > 20);
}

TEST_CASE("constraints that no input fits are refused, with the rule that is to blame") {
  Random random({1});
  CHECK_THROWS_WITH(any_input_of(beliefs_in("n <= 9; a[10] <= n distinct"), random),
                    testing::has("because of 'a[10] <= n distinct'"));
  CHECK_THROWS_WITH(any_input_of(beliefs_in("1e9 <= n <= 2e9; a[n] <= 9"), random),
                    testing::has("at most 16 MiB"));
  CHECK(any_input_of(beliefs_in("n == 200000; a[n] <= 9"), random).size() == 400'007);
}

}  // namespace joink::search
