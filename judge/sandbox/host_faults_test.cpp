#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::testing {
namespace {

// Judges a line of shell after `ulimit` has had these arguments.
Finished judge_under(const std::string& limit, const std::string& first) {
  const Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("a", first);
  return run({"bash", "-c", "ulimit " + limit + "; joink-judge run a --package problem"},
             problem.launch());
}

}  // namespace

TEST_CASE("a failure that the user's hard limit may have caused is a judge error") {
  CHECK_THAT(judge_under("-t 1", "while :; do :; done").out, has("a: JE") && has("'ulimit -t'"));
  CHECK_THAT(judge_under("-f 1024", "exec head -c 2000000 /dev/urandom").out,
             has("a: JE") && has("'ulimit -f'"));
  CHECK_THAT(judge_under("-t 1", "exit 7").out, has("a: RTE"));
}

#ifndef JOINK_SANITIZE  // It cannot start under a limit on the address space.
TEST_CASE("the user's soft limit on memory is lifted, and a hard one is not the contestant's") {
  const std::string allocate = "dd bs=600M count=1 </dev/null || exit";
  CHECK_THAT(judge_under("-Sv 500000", allocate).out, has("a: AC"));
  CHECK_THAT(judge_under("-v 500000", allocate).out, has("a: JE") && has("'ulimit -v'"));
  CHECK_THAT(judge_under("-v 500000", "echo std::allocator memory >&2; kill -FPE $$").out,
             has("a: RTE"));
}
#endif

TEST_CASE("a program that is killed while the kernel reports a lack of memory is a judge error") {
  const Problem problem;
  problem.add_test("secret/1", 1);
  const std::string counters = problem.write("vmstat", "pgfault 9\noom_kill 4\n");
  // The judge sees our file as the kernel's, and without a sandbox the program can change it.
  const auto judge = [&](const std::string& first) {
    return run({"bwrap", "--dev-bind", "/", "/", "--ro-bind", counters, "/proc/vmstat",
                "joink-judge", "run", problem.solution("a", first), "--package=problem",
                "--no-sandbox"},
               problem.launch())
        .out;
  };
  CHECK_THAT(judge("kill -9 $$"), has("a: RTE") && has("SIGKILL"));
  CHECK_THAT(judge("echo oom_kill 5 >'" + counters + "'; kill -9 $$"),
             has("a: JE") && has("this host was out of memory"));
}

TEST_CASE("a host that keeps a program waiting for too long is named as too busy") {
  // With so little patience, the judge gives up on a program that always wants the CPU.
  const judge::Job job{.limits = {.patience = 0.001}};
  judge::Box box(judge::Sandbox(), {}, {});
  CHECK_THROWS_WITH(box.run({"/bin/sh", "-c", "while :; do :; done"}, job),
                    has("too busy to judge: at a load of"));
}

TEST_CASE("verify does not blame a package for the host") {
  const Problem problem;
  problem.add_test("secret/1", 1);
  problem.script("problem/input_validators/slow", "while :; do :; done");
  const Finished result =
      run({"bash", "-c", "ulimit -t 1; joink-judge verify problem"}, problem.launch());
  CHECK(result.status == 2);
  CHECK_THAT(result.err, has("'ulimit -t'"));
}

}  // namespace joink::testing
