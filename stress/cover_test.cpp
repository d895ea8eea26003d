#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

// The problem asks for the largest sum of a stretch, which must not be empty.
struct Stretches : Problem {
  Stretches() : Problem("problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 20}\n") {
    add_test("sample/1", "3\n2 -1 4", "5");
    solve("problem/submissions/accepted/right.c", "long", "-2e9");
    solve("unseen/narrow.c", "int", "-2e9");
    solve("unseen/may_be_empty.c", "long", "0");
  }

  void solve(const std::string& name, const std::string& type, const std::string& least) const {
    write(name, fmt::format(R"(#include <stdio.h>
int main(void) {{
  long n, x;
  {} sum = 0, best = {};
  scanf("%ld", &n);
  while (n--) {{
    scanf("%ld", &x);
    sum = (sum > 0 ? sum : 0) + x;
    if (sum > best) best = sum;
  }}
  printf("%ld\n", (long)best);
}})",
                            type, least));
  }

  Finished shell(const std::string& line) const { return run({"bash", "-c", line}, launch()); }
  Finished cover(const std::string& line) const {
    return shell("joink-stress cover --files 300 --seconds 1000 --max-tests 20 " + line);
  }
};

constexpr const char* stretch_limits = "n <= 500; -1e9 <= a[n] <= 1e9";

}  // namespace

TEST_CASE("constraints and one solution give a folder of tests that stops unseen mistakes") {
  const Stretches problem;
  const Finished made = problem.cover(
      fmt::format("--constraints '{}' --reference problem/submissions/accepted/right.c --out tests",
                  stretch_limits));
  INFO(made.out << made.err);
  CHECK(made.status == 0);
  CHECK_THAT(made.out, has("5 of 5    bounds reached") && has("wrong mutants stopped"));
  CHECK_THAT(problem.shell("ls tests").out, has("-n-max") && has("sample.ans"));
  CHECK(problem.read("tests/constraints.txt") == stretch_limits + std::string("\n"));
  const auto judge = [&](const std::string& program) {
    return problem.shell("joink-judge run --package tests " + program).status;
  };
  CHECK(judge("problem/submissions/accepted/right.c") == 0);
  CHECK(judge("unseen/narrow.c") == 1);
  CHECK(judge("unseen/may_be_empty.c") == 1);

  problem.shell(
      "joink-judge class unseen --package tests --feedback pages --counterexample find "
      "--reference problem/submissions/accepted/right.c");
  CHECK_THAT(problem.read("pages/may_be_empty.html"), has("expected, from "));
}

TEST_CASE("adopted tests keep to their subtasks, survive a build, and stop the wrong submissions") {
  const Stretches problem;
  std::filesystem::remove_all(problem.path("problem/data"));
  problem.write("problem/problem.yaml",
                "problem_format_version: 2025-09\ntype: scoring\nname: Sum\n"
                "limits: {time_limit: 20}\n");
  problem.write("problem/input_validators/input.constraints", stretch_limits);
  problem.write("problem/generators/generators.yaml", R"(solution: /submissions/accepted/right.c
data:
  sample: {data: [one: {in: "3\n2 -1 4\n"}]}
  secret:
    data:
      short:
        test_group.yaml: {max_score: 10, input_validator_args: [n <= 2]}
        data: []
      middle:
        test_group.yaml: {max_score: 20, input_validator_args: [n <= 9]}
      whole:
        test_group.yaml: {max_score: 70}
        data:
          - first: {in: "3\n1 2 3\n"}
)");
  problem.solve("problem/submissions/wrong_answer/narrow.c", "int", "-2e9");
  REQUIRE(problem.shell("joink-package build problem").status == 0);
  const Finished made = problem.cover("--adopt problem");
  INFO(made.out << made.err);
  CHECK(made.status == 0);
  CHECK_THAT(made.out, has("secret/short: ") && has("secret/whole: "));
  CHECK_THAT(made.out, has("Run 'joink-package build'"));
  CHECK_THAT(problem.shell("ls problem/data/secret/whole").out, has("stops-narrow.in"));
  const std::string listing = "cat problem/data/secret/*/*.{in,ans} | sort";
  const std::string adopted = problem.shell(listing).out;
  CHECK(problem.shell("rm -r problem/data && joink-package build problem").status == 0);
  CHECK(problem.shell(listing).out == adopted);
  CHECK(problem.verify().status == 0);
}

TEST_CASE("a count whose limit the validator has not shown is reported as not reached") {
  const Stretches problem;
  problem.write("problem/input_validators/any_length.c", R"(#include <stdio.h>
int main(void) {
  long n, x;
  if (scanf("%ld", &n) != 1 || n < 1) return 43;
  while (n > 0 && scanf("%ld", &x) == 1 && x >= -9 && x <= 9) --n;
  return n == 0 && scanf("%ld", &x) == EOF ? 42 : 43;
})");
  CHECK_THAT(problem.cover("--package problem --out tests --max-mb 1").out,
             has("no valid input found with n above "));
}

TEST_CASE("accepted solutions that disagree are a finding, and no test takes sides") {
  const Stretches problem;
  problem.write("problem/input_validators/input.constraints", stretch_limits);
  problem.solve("problem/submissions/accepted/second.c", "long", "0");
  const Finished made = problem.cover("--adopt problem");
  CHECK(made.status == 1);
  CHECK_THAT(made.out, has("the problem is at fault") && has("accepted/second.c"));
  CHECK(problem.judge({"problem/submissions/accepted"}).status == 0);
}

}  // namespace joink::testing
