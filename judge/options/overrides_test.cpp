#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

TEST_CASE("--tolerance is suggested for late digits alone, and replaces the package's way") {
  const testing::Problem problem;
  problem.add_test("secret/1", "1", "0.333333333 1000000007");
  problem.script("near", "echo 0.3333 1000000007");
  problem.script("other", "echo 0.333333333 1000000008");
  CHECK_THAT(problem.judge({"near"}).out, has("--tolerance"));
  CHECK_THAT(problem.judge({"other"}).out, has("WA") && !has("--tolerance"));
  problem.write("problem/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0");
  CHECK(problem.judge({"near", "--tolerance", "1e-4"}).status == 0);
  CHECK(problem.judge({"near", "--tolerance", "1e-5"}).status == 1);
}

TEST_CASE("a checker's protocol is found by trying it") {
  const std::string body = GENERATE(
      R"sh([ "$(tr -d -)" = "$(cat "$2")" ] && exit 42; exit 43)sh",
      R"sh(echo "a rather long message" >&2; [ "$(tr -d - < "$2")" = "$(cat "$3")" ])sh",
      R"sh(grep -q junk "$3" && exit 1; [ "$(tr -d - < "$3")" = "$(cat "$2")" ] && echo 1 || echo 0)sh");
  const testing::Problem problem("validator_flags: case_sensitive\n");
  problem.add_test("secret/1", 7);
  const std::string out =
      problem
          .judge({problem.script("right", "echo -14"), problem.script("wrong", "echo 15"),
                  "--checker", problem.script("check", "[ $# = 3 ] || exit 3\n" + body)})
          .out;
  CHECK_THAT(out, has("right: AC") && has("wrong: WA"));
}

TEST_CASE("a checker that accepts whatever it can read is refused") {
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  const auto judged = problem.judge(
      {problem.solution("a"), "--checker", problem.script("check", R"(! grep -q junk "$2")")});
  CHECK(judged.status == 2);
  CHECK_THAT(judged.err, has("--checker-protocol") && has("as testlib, it accepts a wrong output"));
}

TEST_CASE("an interactor of either protocol needs no answers") {
  const std::string ending = GENERATE("&& exit $((6 * 7)); exit $((6 * 7 + 1))", "");
  const testing::Problem problem;
  problem.write("tests/1.in", "7\n");
  problem.script("talk", R"(cat "$1"; read -r reply; [ "$reply" = 14 ] )" + ending);
  const auto judged =
      testing::run({"joink-judge", "run", problem.solution("right"),
                    problem.solution("wrong", "n=1"), "--package", "tests", "--interactor", "talk"},
                   problem.launch());
  CHECK_THAT(judged.out, has("right: AC") && has("wrong: WA"));
}

TEST_CASE("a run on the built-in problem says so first") {
  const testing::Problem problem;
  const auto judged = testing::run({"joink-judge", "run", "missing.c"}, problem.launch());
  CHECK_THAT(split_lines(judged.err).at(0), has("Rotate") && has("--package"));
}

}  // namespace
}  // namespace joink::judge
