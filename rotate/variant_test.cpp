#include "rotate/variant.hpp"

#include <set>

#include "common/testing/testing.hpp"
#include "generator/test_set.hpp"

namespace joink::testing {

TEST_CASE(
    "a counter-clockwise variant with N up to 100 and another seed builds, verifies and exports") {
  const Scratch files;
  const auto succeeds = [&](const std::string& line) {
    Finished result = run(split_words(line), {.folder = files.path()});
    INFO(line << "\n" << result.out << result.err);
    REQUIRE(result.status == 0);
    return result;
  };
  CHECK_THAT(
      succeeds("joink-package new set --rotation ccw --max-n 100 --seed 77").err,
      has("adapted to the turn: any_turn.cpp") && has("left out") && has("counter_clockwise.cpp"));
  CHECK(succeeds("joink-package build set").out == "set: up to date\n");
  succeeds("joink-package export set --format kattis --out set.zip");
  CHECK_THAT(succeeds("joink-judge verify set.zip").out,
             has("any_turn.cpp") && has("k_capped_at_32.py"));

  const std::string test = "data/secret/large/07-edges-max";
  CHECK(files.read("set/" + test + ".in").find("\n100 ") < 5);
  CHECK(succeeds("joink-solve --rotation ccw set/" + test + ".in").out ==
        files.read("set/" + test + ".ans"));
  CHECK(succeeds("joink-solve set/" + test + ".in").out != files.read("set/" + test + ".ans"));
}

TEST_CASE("other groups take over the tests that suit their sizes") {
  const std::string ours = read_file(source_path("testdata/rotate/generators/plan.yaml"));
  const rotate_problem::Variant variant{
      .groups = {{"tiny", {4, 10}, 5}, {"medium", {20, 10}, 15}, {"huge", {80, 10}, 80}}};
  const Plan plan = read_plan(Yaml::parse(rotate_problem::plan_for(variant, ours), "plan.yaml"));
  std::set<std::string> paths;
  for (const PlanTest& test : plan.tests) paths.insert(test.path());
  CHECK(paths.contains("secret/tiny/01-known-bugs"));
  CHECK(paths.contains("secret/medium/05-edges-k16-31"));
  CHECK_FALSE(paths.contains("secret/medium/06-edges-k32-49"));
  CHECK(paths.contains("secret/huge/06-edges-k32-49"));
  CHECK(plan.widest() == InputLimits{80, 10});
}

TEST_CASE("our plan suits any groups, however they share out its tests") {
  const std::string ours = read_file(source_path("testdata/rotate/generators/plan.yaml"));
  using Groups = std::vector<PlanGroup>;
  for (const Groups& groups : {Groups{{"all", {9, 100}, 1}}, Groups{{"one", {3, 1}, 1}},
                               Groups{{"small", {8, 5}, 1}, {"large", {12, 5}, 1}},
                               Groups{{"a", {3, 5}, 1}, {"b", {5, 5}, 1}, {"c", {7, 5}, 1}}}) {
    const Plan plan =
        read_plan(Yaml::parse(rotate_problem::plan_for({.groups = groups}, ours), "plan.yaml"));
    std::set<std::string> inputs;
    for (const auto& [name, bytes] : plan_files(plan)) {
      INFO(name);
      if (name.ends_with(".in")) CHECK(inputs.insert(bytes).second);
    }
    CHECK(inputs.size() > groups.size());
  }
}

}  // namespace joink::testing
