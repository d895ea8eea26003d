#include <nlohmann/json.hpp>

#include "common/testing/small_set.hpp"

namespace joink::testing {

TEST_CASE("an adopted counterexample joins the right group, and survives regeneration") {
  const SmallSet set;
  const std::string plan = set.read("generators/plan.yaml");
  set.files.write("it's odd.c",
                  read_file(source_path("testdata/rotate/submissions/wrong_answer/exactly_k.c")));
  const auto adopt = [&] {
    return run({"joink-stress", "find", "it's odd.c", "--adopt", "set", "--seconds", "600",
                "--shrink-seconds", "600"},
               {.folder = set.files.path()});
  };
  CHECK_THAT(adopt().out, has("Adopted as secret/small/regression-it-s-odd."));
  const std::string input = set.read("data/secret/small/regression-it-s-odd.in");
  const std::string extended = set.read("generators/plan.yaml");
  CHECK(extended.starts_with(plan.substr(0, plan.find("groups:"))));
  CHECK(extended.ends_with(plan.substr(plan.find("groups:"))));

  CHECK_THAT(adopt().out, has("The set has it already, as secret/small/regression-it-s-odd."));
  CHECK(set.read("generators/plan.yaml") == extended);
  std::filesystem::remove_all(set.files.path("set/data/secret"));
  CHECK(set.build().status == 0);
  CHECK(set.read("data/secret/small/regression-it-s-odd.in") == input);
}

TEST_CASE("mutation finds the holes of a weak test set, and adopting closes them") {
  const SmallSet set;
  // Only the directions are left to mutate: the header holds the rest.
  std::string rest =
      read_file(source_path("testdata/rotate/submissions/accepted/slide_and_walk.c"));
  const std::string directions = "across[4] = {1, 0, 1, -1}";
  set.files.write("rest.h",
                  rest.replace(rest.find(directions), directions.size(), "across[4] = ACROSS"));
  set.files.write("right.c", "#define ACROSS {1, 0, 1, -1}\n#include \"rest.h\"\n");
  const std::string command =
      "joink-stress mutate right.c --group small --files 4 --seconds 600 --shrink-seconds 0 --json "
      "- ";

  const Finished weak = set.command(command + "--adopt set");
  INFO(weak.err);
  CHECK(weak.status == 1);
  const auto report = nlohmann::json::parse(weak.out);
  CHECK(report["fates"]["hole"] > 0);
  CHECK(report["fates"]["stopped"] > 0);
  CHECK(report["mutants"].size() == 9);

  const Finished strong = set.command(command + "--package set");
  CHECK(strong.status == 0);
  CHECK(nlohmann::json::parse(strong.out)["score"] == 1.0);

  CHECK_THAT(
      set.command("joink-stress mutate set/submissions/wrong_answer/no_horizontal.c --package set")
          .err,
      has("must be correct, but gets WA"));
}

}  // namespace joink::testing
