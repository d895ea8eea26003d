#include <set>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"
#include "judge/verify/verify.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using Runs = std::set<std::string>;

constexpr const char* comparing = R"(read -r n; [ "$n" = $(cat $2) ] && exit 42; exit 43)";

// Its submissions "a" and "b" run on the tests "1" and "2", and "b" fails the second.
class Verified : public testing::Problem {
 public:
  Verified() : Problem("{problem_format_version: 2025-09, limits: {time_limit: 5}}") {
    add_test("secret/1", 1);
    add_test("secret/2", 2);
    script("problem/input_validators/any/run", "exit 42");
    script("problem/output_validator/run", comparing);
    solution("problem/submissions/accepted/a");
    solution("problem/submissions/wrong_answer/b", "n=1; echo oops >&2");
  }

  Findings findings(Settings settings = {}) const {
    settings.cache = path("cache");
    return judge::verify(Host(settings), load_package(path("problem")), {});
  }

  // Verifies the package, and names the runs that were made afresh, such as "a2".
  Runs runs(const Settings& settings = {}) const {
    const Findings found = findings(settings);
    Runs made;
    for (const SubmissionResult& result : found.results) {
      for (std::size_t i = 0; i < result.tests.size(); ++i) {
        if (result.tests[i].reused) continue;
        made.insert({result.name.back(), found.package.tests[i].name.back()});
      }
    }
    return made;
  }

  // Nothing but the bytes shows this edit.
  void forge(const std::string& name, const std::string& bytes) const {
    REQUIRE(fs::file_size(path(name)) == bytes.size());
    const auto date = fs::last_write_time(path(name));
    fs::last_write_time(write(name, bytes), date);
  }
};

const Runs& all_runs() {
  static const Runs all = {"a1", "a2", "b1", "b2"};
  return all;
}

TEST_CASE("verify reuses a whole result while nothing that matters has changed") {
  const Verified problem;
  const TestResult first = problem.findings().results.at(1).tests.at(1);
  const TestResult second = problem.findings().results.at(1).tests.at(1);
  CHECK((!first.reused && second.reused));
  CHECK(second.verdict == Verdict::WrongAnswer);
  CHECK((second.out == "2\n" && second.err == "oops\n" && second.usage.cpu == first.usage.cpu));

  problem.write("problem/problem.yaml",
                "{problem_format_version: 2025-09, name: New, limits: {time_limit: 5}}");
  fs::rename(problem.path("problem/data/secret/2.in"), problem.path("problem/data/secret/3.in"));
  fs::rename(problem.path("problem/data/secret/2.ans"), problem.path("problem/data/secret/3.ans"));
  CHECK(problem.runs({.jobs = 2}).empty());
  CHECK(problem.runs({.sandbox = false}).size() == 4);
  CHECK_THAT(problem.judge({"problem/submissions/accepted/a", "--json", "-"}).out,
             !testing::has("\"reused\": true"));
}

TEST_CASE("a change to any part of a run has it made again") {
  const Verified problem;
  REQUIRE(problem.runs() == all_runs());
  problem.solution("problem/submissions/accepted/a", ": edited");
  CHECK(problem.runs() == Runs{"a1", "a2"});
  problem.forge("problem/data/secret/2.in", "3\n");
  CHECK(problem.runs() == Runs{"a2", "b2"});
  problem.forge("problem/data/secret/2.ans", "6\n");
  CHECK(problem.runs() == Runs{"a2", "b2"});
  for (const char* arguments : {"args: [x]", "output_validator_args: [x]"}) {
    problem.write("problem/data/secret/1.yaml", arguments);
    CHECK(problem.runs() == Runs{"a1", "b1"});
  }
  problem.write("problem/data/secret/1.files/table", "x");
  CHECK(problem.runs() == Runs{"a1", "b1"});
  problem.script("problem/output_validator/run", std::string(": edited; ") + comparing);
  CHECK(problem.runs() == all_runs());
  CHECK(problem.runs({.time_limit = Seconds(6)}) == all_runs());
  CHECK(problem.runs({.memory_mib = 100}) == all_runs());
  CHECK(problem.runs({.output_mib = 1}) == all_runs());
  CHECK(problem.runs({.io = {.input_files = {"in"}}}) == all_runs());
  CHECK(problem.runs().empty());
}

TEST_CASE("another toolchain has a run made again") {
  const Verified problem;
  const std::string tool = problem.path(problem.script("tools/bin/mine", "exec sh $1 # 1"));
  const Settings settings{
      .language_files = {problem.write(
          "mine.yaml", "format: 1\nlanguages: {mine: {name: Mine, extensions: [.c], tool: " + tool +
                           ", run: ['{tool}', '{folder}/{entry}']}}")}};
  problem.write("problem/submissions/accepted/a.c", "read n; echo $((n + n))");
  REQUIRE(problem.findings(settings).count(Verdict::Accepted) == 2);
  CHECK(problem.runs(settings).empty());
  problem.forge("tools/bin/mine", "#!/bin/sh\nexec sh $1 # 2\n");
  CHECK(problem.runs(settings) == Runs{"c1", "c2"});
}

TEST_CASE("the checks of the data follow every change") {
  const Verified problem;
  problem.script("problem/input_validators/any/run", "read n; [ $n != 3 ] && exit 42; exit 43");
  REQUIRE(problem.findings().surprises().empty());
  problem.forge("problem/data/secret/2.in", "3\n");
  problem.forge("problem/data/secret/2.ans", "6\n");
  for (int time = 0; time < 2; ++time) {
    CHECK_THAT(problem.findings().surprises().at(0).message, testing::has("any rejects it"));
  }
  problem.script("problem/input_validators/any/run", "exit 42");
  CHECK(problem.findings().surprises().empty());
}

TEST_CASE("JE and a borderline time are not kept") {
  const Verified problem;
  problem.script("problem/output_validator/run", "[ $(cat $1) = 1 ] && exit 42; exit 1");
  problem.findings();
  CHECK(problem.runs() == Runs{"a2", "b2"});

  problem.script("problem/output_validator/run", comparing);
  problem.solution("problem/submissions/accepted/a", "[ $n = 1 ] || while :; do :; done");
  problem.write("problem/problem.yaml",
                "{problem_format_version: 2025-09, limits: {time_limit: 0.5, time_resolution: 0.5, "
                "time_multipliers: {time_limit_to_tle: 1}}}");
  problem.findings();
  CHECK(problem.runs() == Runs{"a2"});
}

TEST_CASE("a damaged cache costs only time") {
  const Verified problem;
  problem.findings();
  const bool cut = GENERATE(true, false);
  for (const auto& entry : fs::recursive_directory_iterator(problem.path("cache"))) {
    if (!entry.is_regular_file()) continue;
    std::string bytes = read_file(entry.path());
    bytes[bytes.size() * 3 / 4] ^= 1;
    replace_file(entry.path(), bytes.substr(0, cut ? bytes.size() / 2 : bytes.size()));
  }
  CHECK(problem.runs() == all_runs());
  CHECK(problem.runs().empty());
  CHECK(problem.findings().surprises().empty());
}

}  // namespace
}  // namespace joink::judge
