#include "judge/verify/time_limit.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

// On the input 2, this spins until it has used 0.3 s of CPU. So it sets a limit above 2 s, and any
// other submission one far below.
constexpr const char* slow_on_two = R"sh([ $n != 2 ] ||
  while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ < /proc/$$/stat
    [ $((user + system)) -lt 30 ]; do :; done)sh";

class Untimed : public testing::Problem {
 public:
  explicit Untimed(const std::string& version)
      : Problem("problem_format_version: " + version +
                "\nlimits: {time_multipliers: {ac_to_time_limit: 8}}") {
    add_test("secret/1", 1);
    add_test("secret/2", 2);
  }

  double limit(Settings settings = {}) const {
    settings.cache = path("cache");
    return limits_for(Host(settings), load_package(path("problem"))).time.count();
  }
};

TEST_CASE("a time limit follows from the submissions that may not be too slow") {
  const bool legacy = GENERATE(true, false);
  const Untimed problem(legacy ? "legacy" : "2025-09");
  CHECK(problem.limit() == 10);
  problem.solution("problem/submissions/accepted/quick");
  CHECK(problem.limit() <= 2);
  problem.solution("problem/submissions/wrong_answer/slow", std::string(slow_on_two) + "; n=1");
  CHECK((problem.limit() > 2) == !legacy);
  CHECK(problem.limit({.time_limit = Seconds(7)}) == 7);
}

TEST_CASE("a rule for some tests bounds the limit by those alone, whatever the user's language") {
  const Untimed problem("2025-09");
  problem.solution("problem/submissions/rejected/slow", slow_on_two);
  problem.write("problem/submissions/submissions.yaml", "rejected: {secret/1: {permitted: [AC]}}");
  CHECK(problem.limit({.language = "c"}) <= 2);
  problem.write("problem/submissions/submissions.yaml",
                "rejected: {secret/2: {use_for_time_limit: lower}}");
  CHECK(problem.limit() > 2);
}

TEST_CASE("run goes on with 10 s where the examples cannot be read") {
  const Untimed problem("2025-09");
  problem.write("problem/submissions/submissions.yaml", "accepted: {permitted: [fine]}");
  const auto judged = problem.judge({problem.solution("s")});
  CHECK_THAT(judged.out, testing::has("Limits: 10 s") && testing::has("s: AC"));
  CHECK_THAT(judged.err, testing::has("no time limit can be derived: problem/submissions/"));
}

TEST_CASE("a derived limit is measured only once") {
  const Untimed problem("legacy");
  problem.solution("problem/submissions/accepted/quick");
  const Host host({.cache = problem.path("cache")});
  const Package package = load_package(problem.path("problem"));
  const Seconds first = limits_for(host, package).time;
  Warnings warnings;
  std::vector<SubmissionResult> results(1);
  const std::vector<ExampleSubmission> examples = find_examples(package, warnings);
  CHECK(derive_time_limit(host, package, examples, results, {}, warnings) == first);
  CHECK(std::ranges::count(results.front().tests, true, &TestResult::reused) == 2);
}

TEST_CASE("memory that runs out after the time limit does not change the verdict") {
  const testing::Problem problem(
      "problem_format_version: 2025-09\nlimits: {time_limit: 1, memory: 32}");
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right.sh");
  problem.write("problem/submissions/time_limit_exceeded/late.c", R"(#include <time.h>
volatile char bytes[64 << 20];
int main(void) {
  while (clock() < 1.05 * CLOCKS_PER_SEC) {}
  for (int i = 0; i < sizeof bytes; i += 4096) bytes[i] = 1;
})");
  CHECK_THAT(problem.verify().out, testing::has("No surprises") && !testing::has("MLE"));
}

TEST_CASE("an example that the derived time limit leaves out is named") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right");
  problem.write("problem/submissions/accepted/slow.unknown", "?");
  problem.solution("problem/submissions/accepted/crash", "exit 1");
  CHECK_THAT(problem.judge({problem.solution("mine")}).err,
             testing::has("accepted/slow.unknown: it cannot be built here") &&
                 testing::has("accepted/crash: it gets RTE here"));
}

TEST_CASE("a Python submission that is too slow gets the advice to try PyPy") {
  const testing::Problem problem("{problem_format_version: 2025-09, limits: {time_limit: 0.2}}");
  problem.add_test("secret/1", 1);
  problem.write("problem/submissions/accepted/a.py", "while True: pass");
  CHECK_THAT(problem.verify().err, testing::has("a.py: it is too slow with CPython"));
}

}  // namespace
}  // namespace joink::judge
