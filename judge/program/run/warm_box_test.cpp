#include "judge/program/run/warm_box.hpp"

#include <csignal>
#include <thread>

#include "common/testing/testing.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/program/run/deadline.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {
namespace {

using namespace std::chrono_literals;

// Each prints its input plus the number of runs that it remembers, and exits with its input.
constexpr const char* counting_in_cpp = R"(
#include <cstdio>
#include <cstdlib>
int runs, table[1 << 20];
int* on_heap = new int();
int main() {
  int n;
  std::scanf("%d", &n);
  std::printf("%d\n", n + runs++ + table[777777]++ + (*on_heap)++);
  std::exit(n);
})";
constexpr const char* counting_in_python = R"(
import atexit, io, math, sys
n = int(open(0).read())
sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))
print(n + getattr(math, "runs", 0))
math.runs = 1
exit(n)
)";
constexpr const char* counting_in_java = R"(
public class Main {
  static int runs;
  public static void main(String[] words) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(n + runs++);
    System.exit(n);
  }
})";

Build built(const Host& host, const std::string& name, const std::string& source) {
  return compile(host, {.files = {{name, {source}}}, .entry = name});
}

Job job_of(int number) {
  return {
      .input = Data(std::to_string(number) + "\n"), .limits = {.time = 20s}, .may_run_warm = true};
}

// The first runs are left to fresh starts, and so are those until the server is up.
std::optional<RunResult> next_warm_run(WarmBox& box, const Job& job) {
  for (int tries = 0; tries < 3000; ++tries, std::this_thread::sleep_for(10ms)) {
    if (auto run = box.run(job)) return run;
  }
  return std::nullopt;
}

TEST_CASE("a warm program starts each run with nothing left from the one before") {
  const auto [name, source] =
      GENERATE(std::pair("a.cpp", counting_in_cpp), std::pair("a.py", counting_in_python),
               std::pair("Main.java", counting_in_java));
  const Host host({});
  const Build build = built(host, name, source);
  if (build.verdict == Verdict::Skipped) {
    testing::skip(build.message);
    return;
  }
  WarmBox box(host, build.program);
  for (int number = 0; number < 5; ++number) {
    const std::optional<RunResult> run = next_warm_run(box, job_of(number));
    REQUIRE(run.has_value());
    CHECK(run.value_or(RunResult()).out.bytes() == std::to_string(number) + "\n");
    CHECK(run.value_or(RunResult()).termination.exit_status == number);
  }
}

TEST_CASE("a crash or an endless loop of a warm program gets its verdict from a fresh run") {
  const Host host({});
  const Build build = built(host, "a.c", R"(
#include <stdio.h>
int main(void) {
  volatile int n, *nowhere = 0;
  scanf("%d", &n);
  while (n == 1) continue;
  return n == 2 ? *nowhere : 0;
})");
  Worker worker(host, build.program);
  const auto run_after_warming = [&](Job job) {
    for (int run = 0; run < 60; ++run) REQUIRE(worker.run(job_of(0)).termination.signal == 0);
    job.limits.time = 0.2s;
    return worker.run(job).termination;
  };
  CHECK(run_after_warming(job_of(2)).signal == SIGSEGV);
  CHECK(run_after_warming(job_of(1)).signal != 0);
}

TEST_CASE("a program that behaves otherwise when it is warm is not kept warm") {
  const Host host({});
  const Build build = built(host, "a.py", "import sys\nprint('__warm_server__' in sys.modules)");
  WarmBox box(host, build.program);
  REQUIRE(next_warm_run(box, job_of(0)).has_value());
  box.compare(job_of(0), Worker(host, build.program).run(job_of(0)));
  for (int run = 0; run < 100; ++run) CHECK_FALSE(box.run(job_of(0)).has_value());
}

TEST_CASE("a deadline stops a program of the jury's, and names it") {
  const Host host({});
  Program program = built(host, "a.py", "import time\ntime.sleep(1000)").program;
  program.jurys_name = "check.py";
  const Deadline deadline(Clock::now() - 1h);
  CHECK_THROWS_WITH(Worker(host, program).run({.limits = {.time = 1000s}}), "check.py");
}

}  // namespace
}  // namespace joink::judge
