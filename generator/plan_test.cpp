#include "generator/plan.hpp"

#include <algorithm>
#include <cstring>

#include "common/board/case_file.hpp"
#include "common/testing/testing.hpp"
#include "generator/test_set.hpp"

namespace joink::testing {
namespace {

constexpr std::string_view plan_text = R"(format: 1
groups:
  tiny: {max-n: 5, max-cases: 20, points: 3}
tests:
  - name: mixed
    group: tiny
    purpose: "Lines: all four"
    seed: 7
    cases:
      - {answer: [red, blue], line: [vertical, falling], k: [3, max]}
      - k: 3
        board: |
          .R.
          .BR
          .BR
  - name: random
    group: tiny
    purpose: Chance.
    cases: [{count: 9, n: 4..max}]
)";

std::string edited(std::string_view from, std::string_view to) {
  std::string text(plan_text);
  return text.replace(text.find(from), from.size(), to);
}

FileContents files_of(std::string_view text) {
  return plan_files(read_plan(Yaml::parse(std::string(text), "plan.yaml")));
}

}  // namespace

TEST_CASE("lists give every possible combination, and literal boards stay as they are") {
  const FileContents files = files_of(plan_text);
  // No vertical line has K = N, so six of the eight combinations are left.
  CHECK(files.at("secret/tiny/mixed.in").starts_with("7\n"));
  CHECK(files.at("secret/tiny/mixed.in").ends_with("3 3\n.R.\n.BR\n.BR\n"));
  CHECK(files.at("secret/tiny/mixed.yaml") == "description: \"Lines: all four\"\n");
  CHECK_THAT(files.at("secret/tiny/test_group.yaml"), has("max_score: 3") && has("--max-n, '5'"));
}

TEST_CASE("changing one test leaves the bytes of the others alone") {
  const FileContents before = files_of(plan_text);
  const FileContents after = files_of(edited("seed: 7", "seed: 8"));
  CHECK(after.at("secret/tiny/mixed.in") != before.at("secret/tiny/mixed.in"));
  CHECK(after.at("secret/tiny/random.in") == before.at("secret/tiny/random.in"));
  CHECK(files_of(edited("name: random", "name: other")).at("secret/tiny/other.in") ==
        before.at("secret/tiny/random.in"));
}

TEST_CASE("a mistake in a plan is reported with its line") {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {"format: 1", "format: 2", "plan.yaml:1:1: format: expected 1"},
           {"seed: 7", "sede: 7", "plan.yaml:8:5: unknown key 'sede'; did you mean 'seed'?"},
           {"line:", "lines:", "plan.yaml:10:31: unknown key 'lines'"},
           {"red, blue", "red, green",
            "plan.yaml:10:24: answer: expected neither, red, blue or both"},
           {"[red, blue]", "neither", "plan.yaml:10:9: impossible request"},
           {"          .R.", "          R..", "plan.yaml:12:9: the board is not legal: 'R' floats"},
           {"          .R.", "          .R", "plan.yaml:12:9: row 1 of the board must be 3"},
           {"name: random", "name: ../up", "plan.yaml:16:5: the name '../up' must be"},
           {"name: random", "name: mixed", "plan.yaml:16:5: there is already a test"},
           {"group: tiny", "group: huge",
            "plan.yaml:6:5: group: expected one of the plan's groups"},
           {"count: 9", "count: 21", "plan.yaml:19:13: this brings the test to 21 cases"},
           {"4..max", "4..6", "plan.yaml:19:24: the group allows N up to 5"}}) {
    CHECK_THROWS_WITH(files_of(edited(from, to)), has(message));
  }
}

TEST_CASE("a plan that adapts lowers or leaves out what does not fit") {
  const FileContents files =
      files_of(edited("{count: 9, n: 4..max}", "{k: 9}, {count: 30, n: 50}") + "adapt: true\n");
  CHECK(files.at("secret/tiny/random.in").starts_with("20\n5 "));
}

TEST_CASE("coverage tells missed cells from impossible ones") {
  const Finished result =
      run({"joink-generate", "--coverage", "--max-n", "3"}, {.input = "1\n3 3\n.R.\n.BR\n.BR\n"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("Red  horizontal bottom edge           1        1\n") &&
                             has("Blue horizontal bottom edge      MISSED   MISSED\n") &&
                             has("Red  vertical   bottom edge           -        -\n"));
}

TEST_CASE("our test that is named for its single case has one under every turn") {
  const std::string ours = read_file(source_path("testdata/rotate/generators/plan.yaml"));
  for (const std::string& turn : rotation_names.list()) {
    std::string text = ours;
    text.replace(text.find("rotation: cw"), std::strlen("rotation: cw"),
                 "adapt: true\nrotation: " + turn);
    const Plan plan = read_plan(Yaml::parse(text, "plan.yaml"));
    const PlanTest& test = *std::ranges::find(plan.tests, "01-one-case", &PlanTest::name);
    const std::vector<Case> cases =
        read_cases(text_source(test_files(plan, test).at(test.path() + ".in")));
    REQUIRE(cases.size() == 1);
    CHECK(cases[0].k == 50);
    CHECK(solve_literally(cases[0], plan.rotation) == Outcome::Blue);
  }
}

}  // namespace joink::testing
