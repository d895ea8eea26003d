// Programs do these things on other judges, so they must work in the sandbox too.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/process/child.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

RunResult shell_run(const std::string& line, const RunLimits& limits = {}, bool isolated = true) {
  return Box(Sandbox(isolated), {}, {}).run({"/bin/bash", "-c", line}, {.limits = limits});
}

TEST_CASE("output is not lost when a program opens its streams again") {
  const bool isolated = GENERATE(true, false);
  const RunResult run = shell_run(
      "echo 1; echo 2 > /dev/stdout; echo 3; echo 4 > /proc/self/fd/1; "
      "echo a > /dev/stderr; echo b > /dev/stderr",
      {}, isolated);
  CHECK(run.out.bytes() == "1\n2\n3\n4\n");
  CHECK(run.err.bytes() == "a\nb\n");
}

TEST_CASE("output arrives whole up to the limit, and one byte more is too much") {
  const RunLimits limits{.output_mib = 1};
  const RunResult within = shell_run("head -c 1048576 /dev/zero", limits);
  CHECK(verdict_of(within) == Verdict::Accepted);
  CHECK(within.out == Data(std::string(mebibyte, '\0')));
  CHECK(verdict_of(shell_run("head -c 1048576 /dev/zero; echo >&2", limits)) ==
        Verdict::OutputLimit);
}

TEST_CASE("files count toward the output limit where the limits say so") {
  const std::string line = "head -c 600000 /dev/zero | tee file";
  CHECK(verdict_of(shell_run(line, {.output_mib = 1})) == Verdict::Accepted);
  CHECK(verdict_of(shell_run(line, {.output_mib = 1, .files_are_output = true})) ==
        Verdict::OutputLimit);
}

TEST_CASE("a program has a user, a host name and the usual devices") {
  const RunResult run = shell_run(
      "echo $USER $LOGNAME $(id -un) $(id -gn) $(getent hosts $HOSTNAME); "
      "head -qc 1 /dev/zero /dev/random /dev/null | wc -c");
  CHECK(run.out.bytes() == "nobody nobody nobody nogroup 127.0.0.1 localhost sandbox\n2\n");
}

TEST_CASE("a program may write to the usual temporary folders, and may synchronise its output") {
  CHECK(shell_run("touch ~/a /tmp/b /var/tmp/c /dev/shm/d && dd conv=fsync").exited_with(0));
}

TEST_CASE("a program may raise the limit on its stack as far as the host allows") {
  const std::string hard = testing::run({"bash", "-c", "ulimit -Hs"}).out;
  CHECK(shell_run("ulimit -Ss hard; ulimit -s", {.memory_mib = 4}).out.bytes() == hard);
}

TEST_CASE("Node's output is whole even if the program exits at once") {
  if (!find_program("node")) {
    testing::skip("node is not installed");
    return;
  }
  const testing::Problem problem;
  problem.add_test("secret/1", "", std::string(1'000'000, 'x'));
  problem.write("a.js", "console.log('x'.repeat(1e6)); process.exit(0)");
  CHECK_THAT(problem.judge({"a.js"}).out, testing::has("a.js: AC"));
  CHECK_THAT(problem.judge({"a.js", "--no-sandbox"}).out, testing::has("a.js: AC"));
}

}  // namespace
}  // namespace joink::judge
