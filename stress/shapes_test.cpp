// Finding and shrinking with no generator, on a problem of each common shape in testdata/problems.
#include "common/testing/testing.hpp"

namespace joink::testing {

// The search is bounded by a number of inputs, so a busy machine cannot change its result.
TEST_CASE(
    "a bug is found from the tests alone, and it and a large failing input shrink to tiny ones") {
  const std::string name = GENERATE("bakery", "chores", "cocoa", "depot", "ferry", "maze", "saddle",
                                    "shelf", "socks", "streak", "tolls", "trail");
  const std::filesystem::path package = source_path("testdata/problems/" + name);
  const Scratch files;
  REQUIRE(run({"gcc", "-o", files.path("large"), package / "large.c"}).status == 0);
  REQUIRE(
      run({"gcc", "-o", files.path("validate"), package / "input_validators/validate.c"}).status ==
      0);
  const std::string large = files.write("large.in", run({files.path("large")}).out);
  REQUIRE(std::filesystem::file_size(large) > 6000);

  for (std::vector<std::string> command :
       {std::vector<std::string>{"find", "--files=3000", "--seconds=1000"}, {"shrink"}}) {
    command.insert(command.begin(), "joink-stress");
    command.insert(command.end(), {package / "wrong.c", "--package", package,
                                   "--shrink-seconds=1000", "--out", files.path("bug.in")});
    if (command[1] == "shrink") command.push_back(large);
    const Finished result = run(command);
    INFO(name << ": " << result.out << result.err);
    REQUIRE(result.status == 1);
    CHECK_THAT(result.out,
               has("wrong.c: wrong answer (WA)") && has("expected, from accepted/solution.c:"));
    const std::string bug = files.read("bug.in");
    CHECK(bug.size() <= 2 * std::filesystem::file_size(package / "smallest.in"));
    CHECK(run({files.path("validate")}, {.input = bug}).status == 42);
  }
}

}  // namespace joink::testing
