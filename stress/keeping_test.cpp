// What is found is blamed on the right program, gives no secret away, and is kept whole or not at
// all.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

struct Adopter : Problem {
  Adopter() : Problem("problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 20}\n") {
    write("problem/input_validators/input.constraints", "n <= 1e9\n");
    solution("problem/submissions/accepted/right");
    solution("wrong", "[ $n != 7 ] || n=0");
    write("seven.in", "7\n");
  }

  Finished shell(const std::string& line) const { return run({"bash", "-c", line}, launch()); }
  Finished adopt(const std::string& options = "") const {
    return shell("joink-stress shrink wrong seven.in --shrink-seconds 0 --adopt problem " +
                 options);
  }

  void build_from(const std::string& rules) const {
    write("problem/generators/generators.yaml", rules);
    REQUIRE(shell("joink-package build problem").status == 0);
  }

  void check_refuses(const std::string& cause) const {
    const std::string before = read("problem/generators/generators.yaml");
    const Finished refused = adopt();
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has(cause));
    CHECK(read("problem/generators/generators.yaml") == before);
    CHECK(shell("grep -rlx 7 problem/data problem/generators").out.empty());
    CHECK(shell("joink-package build problem").status == 0);
  }
};

}  // namespace

TEST_CASE("an adoption that cannot be written leaves the package as it was") {
  const Adopter problem;
  problem.write("problem/generators/regressions", "These are notes.\n");
  problem.build_from("data:\n  secret:\n    data:\n      a: {in: '3'}\n");
  problem.check_refuses("regressions");
}

TEST_CASE("an adopted test is not published through an anchor") {
  const Adopter problem;
  problem.build_from("data:\n  sample: &first\n    data:\n      a: {in: '3'}\n  secret: *first\n");
  problem.check_refuses("cannot adopt");
}

TEST_CASE("a group that is named gets the test, although another has it") {
  const Adopter problem;
  problem.add_test("secret/small/1", 7);
  problem.add_test("secret/large/1", 50);
  problem.write("problem/data/secret/small/test_group.yaml", "input_validator_args: ['n <= 9']\n");
  CHECK_THAT(problem.adopt().out, has("The set has it already, as secret/small/1"));
  CHECK_THAT(problem.adopt("--group large").out, has("Adopted as secret/large/"));
}

TEST_CASE("with the samples alone, neither a generator nor a constant of the jury's is used") {
  const Adopter problem;
  problem.script("problem/generators/trap", "echo 918273645");
  problem.solution("problem/submissions/accepted/right", ": 918273645");
  problem.build_from(
      "data:\n  sample:\n    data:\n      a: {in: '3'}\n  secret:\n    data:\n      trap: trap "
      "{seed}\n");
  problem.solution("trapped", "[ $((n / 3)) != 306091215 ] || n=0");
  const std::string find =
      "joink-stress find trapped --package problem --files 150 --seconds 1000 --shrink-seconds 0";
  CHECK(problem.shell(find).status == 1);
  CHECK(problem.shell(find + " --samples-only").status == 0);
}

TEST_CASE("a reference that gives different answers to one input is the problem's fault") {
  const Adopter problem;
  problem.script("flaky", "od -An -N8 -tx8 /dev/urandom");
  CHECK_THAT(problem.shell("joink-stress replay wrong seven.in --reference flaky").out,
             has("the problem is at fault: the reference flaky gives different answers"));
}

TEST_CASE("the replay line feeds an input that has no last line feed as it is") {
  const Adopter problem;
  problem.script("bytes", "wc -c");
  problem.script("four", "echo 4");
  problem.write("bare.in", "abc");
  const std::string report =
      problem.shell("joink-stress shrink bytes bare.in --reference four --shrink-seconds 0").out;
  CHECK(problem.shell(report.substr(report.find("Replay: ") + 8)).status == 1);
}

}  // namespace joink::testing
