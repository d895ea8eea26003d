// joink-stress on a package of the user's and on loose programs. The problem is to double a number.
#include <nlohmann/json.hpp>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

// Its limit is 1000, or else its first argument.
constexpr const char* validator = R"(read -r n
case $n in '' | 0* | *[!0-9]* | ??????*) exit 43 ;; esac
[ "$n" -le "${1:-1000}" ] && ! read -r more && exit 42
exit 43)";

struct Doubling : Problem {
  explicit Doubling(const std::string& yaml = "")
      : Problem("name: Double\nlimits: {time_limit: 20}\n" + yaml) {
    add_test("sample/1", 3);
    script("problem/input_validators/valid", validator);
    solution("problem/submissions/accepted/right");
    solution("wrong", R"([ "$n" -ge 100 ] && n=0)");
  }

  Finished stress(const std::string& line) const {
    const bool searches = line.starts_with("find") || line.starts_with("mutate");
    const std::string bounds = !searches ? ""
                               : line.find("--files") == std::string::npos
                                   ? " --seconds 1000 --files 150"
                                   : " --seconds 1000";
    return run({"bash", "-c",
                "joink-stress " + line + bounds +
                    (line.starts_with("replay") ? "" : " --shrink-seconds 1000")},
               launch());
  }
};

constexpr const char* loose = " --reference problem/submissions/accepted/right";

}  // namespace

TEST_CASE("a package with only a sample is searched, and the printed command replays the failure") {
  const Doubling problem;
  const Finished found = problem.stress("find wrong --package problem");
  CHECK(found.status == 1);
  CHECK_THAT(found.out,
             has("input:\n  100\n\nexpected, from accepted/right:\n  200\n\nactual:\n  0\n"));
  const Finished replay =
      run({"bash", "-c", found.out.substr(found.out.find("Replay: ") + 8)}, problem.launch());
  CHECK(replay.status == 1);

  const Finished clean =
      problem.stress("find problem/submissions/accepted/right --package problem");
  CHECK(clean.status == 0);
  CHECK_THAT(clean.out, has("no failure in") && has("The answers came from accepted/right"));
}

TEST_CASE("a seed gives the same counterexample of any problem on any number of jobs") {
  const std::filesystem::path package = source_path("testdata/problems/tolls");
  const auto found_on = [&](const char* jobs) {
    std::string out = run({"joink-stress", "find", package / "wrong.c", "--package", package,
                           "--seed=7", "--seconds=1000", "--shrink-seconds=1000", "--jobs", jobs})
                          .out;
    const std::size_t time = out.find(" after ");
    return out.erase(time, out.find(" s", time) - time);
  };
  CHECK(found_on("1") == found_on("3"));
}

TEST_CASE("a group's arguments bound the search, and an adopted test joins the tightest group") {
  const Doubling problem;
  problem.write("problem/data/secret/easy/testdata.yaml", "input_validator_flags: '99'");
  problem.write("problem/data/secret/hard/testdata.yaml", "input_validator_flags: '500'");
  problem.write("problem/data/secret/all/testdata.yaml", "input_validator_flags: '1000'");
  problem.add_test("secret/easy/1", 50);
  problem.add_test("secret/hard/1", 60);
  problem.add_test("secret/all/1", 1000);
  problem.solution("wrong", R"([ "$n" -ge 100 ] && [ "$n" -lt 1000 ] && n=0)");
  CHECK(problem.stress("find wrong --package problem --group easy --files 40").status == 0);
  CHECK_THAT(problem.stress("find wrong --adopt problem").out,
             has("Adopted as secret/hard/regression-wrong."));
  CHECK(problem.read("problem/data/secret/hard/regression-wrong.ans") == "200\n");
  CHECK(problem.verify().status == 0);
  CHECK(problem.judge({"wrong"}).status == 1);
  CHECK_THAT(problem.stress("find wrong --adopt problem").out, has("The set has it already"));
}

TEST_CASE("the commands of generators.yaml run with new seeds, and it gains the adopted test") {
  const Doubling problem;
  problem.script("problem/generators/gen", "echo $(($1 % 2 + 776))");
  const std::string yaml = "data:\n  secret:\n    data:\n      - random: gen {seed}  # Mine.\n";
  problem.write("problem/generators/generators.yaml", yaml);
  problem.add_test("secret/1-random", 776);
  problem.script("problem/input_validators/valid", "grep -qx -e 3 -e 776 -e 777 && exit 42");
  problem.solution("wrong", R"([ "$n" = $((7 * 111)) ] && n=0)");
  CHECK_THAT(problem.stress("find wrong --adopt problem --name odd").out,
             has("Adopted as secret/2-odd."));
  CHECK(problem.read("problem/generators/generators.yaml") ==
        yaml + "      - odd:\n          copy: regressions/odd\n");
  CHECK(problem.read("problem/generators/regressions/odd.in") == "777\n");

  problem.write("problem/generators/generators.yaml",
                "data: {secret: {data: [{odd: {copy: regressions/odd}}]}}");
  CHECK(run({"joink-package", "build", "problem"}, problem.launch()).out ==
        "problem: wrote 3 files, removed 3\n");
  CHECK(problem.read("problem/data/secret/1-odd.ans") == "1554\n");
}

TEST_CASE("samples that no secret group admits are searched within their own limits") {
  const Doubling problem;
  problem.write("problem/data/secret/testdata.yaml", "input_validator_flags: '2'");
  const Finished found = problem.stress("find wrong --adopt problem");
  CHECK_THAT(found.out, has("input:\n  100\n"));
  CHECK_THAT(found.err, has("valid in no secret group"));
}

TEST_CASE("an adopted test has the number that the build will give it") {
  const Doubling problem;
  problem.write("problem/generators/generators.yaml", R"(data:
  secret:
    data:
      small:
        data:
          - five: {in: '5'}
      large:
        data:
          - six: {in: '6'}
)");
  const std::vector<std::string> build = {"joink-package", "build", "problem"};
  REQUIRE(run(build, problem.launch()).status == 0);
  problem.write("bug.in", "100\n");
  CHECK_THAT(problem.stress("shrink wrong bug.in --adopt problem --group large --name bug").out,
             has("Adopted as secret/large/2-bug."));
  run(build, problem.launch());
  CHECK(problem.read("problem/data/secret/large/2-bug.ans") == "200\n");
}

TEST_CASE("a brute force that is too slow on large inputs only narrows the search") {
  const Doubling problem;
  problem.write("problem/problem.yaml", "limits: {time_limit: 0.3}");
  problem.solution("brute", R"(while [ "$n" -gt 20 ]; do :; done)");
  const std::string options = " --package problem --reference brute";
  problem.solution("right");
  const Finished passed = problem.stress("find right --files 12" + options);
  CHECK(passed.status == 0);
  CHECK_THAT(passed.out, has("brute was too slow on a larger input"));

  problem.write("large.in", "900\n");
  CHECK_THAT(problem.stress("shrink wrong large.in" + options).err,
             has("brute is too slow for this input"));
  problem.solution("crash", R"([ "$n" -ge 7 ] && exit 3)");
  CHECK_THAT(problem.stress("shrink crash large.in" + options).out,
             has("crash: run-time error") && has("input:\n  7\n"));
}

TEST_CASE(
    "without a validator, only a generator's input is kept, and a smaller one is unvalidated") {
  const Doubling problem;
  problem.script("gen", "echo $(($1 % 5 * 100 + 300))");
  const Finished found =
      problem.stress(std::string("find wrong --generator './gen {seed}' --out bug.in") + loose);
  CHECK(found.status == 1);
  CHECK(problem.read("bug.in") == "300\n");
  CHECK_THAT(found.out, has("It is unvalidated") && has("input:\n  100\n") &&
                            has("' 100 | joink-stress replay"));
}

TEST_CASE("a validator that takes very long over a made-up input has not accepted it") {
  const Doubling problem;
  problem.write("slow.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int digit = getchar();
  if (digit < '1' || digit > '9' || getchar() != '\n' || getchar() != EOF) return 43;
  while (digit == '4' && clock() < 10 * CLOCKS_PER_SEC) {}
  return 42;
})");
  problem.solution("from_four", R"([ "$n" -ge 4 ] && n=0)");
  problem.write("9.in", "9\n");
  CHECK_THAT(problem.stress("shrink from_four 9.in --package problem --validator slow.c").out,
             has("input:\n  5\n"));
}

TEST_CASE("a failure on an input that the validator refuses is no finding") {
  const Doubling problem;
  std::filesystem::remove(problem.path("problem/input_validators/valid"));
  problem.write(
      "problem/input_validators/valid.py",
      "import re, sys\ntext = sys.stdin.read()\n"
      "sys.exit(42 if re.fullmatch('[1-9][0-9]{0,2}\\n', text) and int(text) % 7 else 43)\n");
  const std::string c =
      "#include <stdio.h>\nint main() { long n; scanf(\"%ld\", &n); printf(\"%ld\\n\", ";
  problem.write("right.c", c + "2 * n); }");
  problem.write("sevens.c", c + "n % 7 ? 2 * n : 1); }");
  const Finished searched =
      problem.stress("find sevens.c --package problem --reference right.c --files 60");
  CHECK(searched.status == 0);
  CHECK_THAT(searched.out, has("no failure in 60 inputs (the validator refused "));
}

TEST_CASE("two words that must be equally long shrink together") {
  const Doubling problem;
  problem.script("problem/input_validators/valid",
                 R"(read -r a; read -r b; read -r at; read -r more && exit 43
[ "${#a}" = "${#b}" ] && [ "$at" -ge 1 ] && [ "$at" -le "${#a}" ] && exit 42
exit 43)");
  problem.write("problem/data/sample/1.in", "abc\nabd\n2\n");
  problem.script("right", "echo 6");
  problem.script("odd", R"(read -r a; read -r b; case $a$b in *x*y*) echo 7 ;; *) echo 6 ;; esac)");
  const std::string padding(70, 'a');
  problem.write("large.in", padding + "x" + padding + "\n" + padding + "y" + padding + "\n1\n");
  problem.stress("shrink odd large.in --package problem --reference right --out small.in");
  CHECK(problem.read("small.in") == "x\ny\n1\n");
}

TEST_CASE("without a validator, whole numbers stay whole, and no input is called valid") {
  const Doubling problem;
  problem.script("reads", "read -r n; read -r a b c; echo $((a + b + c))");
  problem.script("cuts", "read -r n; read -r a b c; echo $((${a%.*} + ${b%.*} + ${c%.*}))");
  problem.write("a.in", "9\n90 3 500\n");
  CHECK(problem.stress("find reads --reference cuts --example a.in --files 300").status == 0);
  problem.script("crashes", "exit 1");
  CHECK_THAT(problem.stress("replay reads a.in --reference crashes").out,
             has("fails on an input that no validator has checked"));
  CHECK_THAT(problem.stress("replay reads a.in").err, has("the problem is Rotate, since"));
}

TEST_CASE("a loose checker speaks the protocol that is named") {
  const Doubling problem;
  problem.script("check", R"sh([ "$(cat "$2")" -ge 0 ] && exit 0; exit 1)sh");
  const std::string programs =
      std::string(loose) +
      " --validator problem/input_validators/valid --example problem/data/sample/1.in";
  CHECK(problem.stress("find wrong" + programs).status == 1);
  CHECK(problem.stress("find wrong --checker check --checker-protocol testlib" + programs).status ==
        0);
}

TEST_CASE(
    "a fault of the jury's is a finding about the problem, and the submission is not blamed") {
  const Doubling problem;
  problem.solution("right");
  const auto fault_found = [&](const std::string& submission) {
    const Finished found = problem.stress("find " + submission + " --adopt problem --files 50");
    CHECK(found.status == 1);
    CHECK_THAT(found.out, has("no verdict, since the problem is at fault") &&
                              has("input:\n  100\n") && has("not adopted"));
    return found.out;
  };
  SECTION("the reference crashes") {
    problem.solution("problem/submissions/accepted/right", R"([ "$n" -ge 100 ] && exit 7)");
    CHECK_THAT(fault_found("right"), has("the reference accepted/right fails on a valid input"));
  }
  SECTION("the reference fails its own checker") {
    problem.write("problem/problem.yaml",
                  "problem_format_version: 2025-09\nlimits: {time_limit: 20}");
    problem.script("problem/output_validator/run",
                   "read -r said; [ \"$said\" -lt 200 ] && exit 42; exit 43");
    CHECK_THAT(fault_found("right"), has("does not pass the problem's own checker"));
  }
  SECTION("accepted submissions disagree") {
    problem.solution("problem/submissions/accepted/first", R"([ "$n" -ge 100 ] && n=1)");
    problem.solution("right", ": and not the accepted one");
    CHECK_THAT(fault_found("right"), has("accepted/right and accepted/first disagree"));
    CHECK_THAT(fault_found("problem/submissions/accepted"),
               has("accepted/right and accepted/first disagree"));
  }
}

TEST_CASE("the model solution gives the answers, unless it fails a sample") {
  const Doubling problem("problem_format_version: 2025-09\n");
  problem.solution("problem/submissions/accepted/wanted");
  problem.write("problem/submissions/submissions.yaml", "accepted/wanted: {model_solution: true}");
  problem.write("bug.in", "100\n");
  const std::string replay = "replay wrong bug.in --package problem";
  CHECK_THAT(problem.stress(replay).out, has("expected, from accepted/wanted:\n  200\n"));
  problem.solution("problem/submissions/accepted/wanted", "n=1");
  const Finished replayed = problem.stress(replay);
  CHECK_THAT(replayed.out, has("expected, from accepted/right:\n  200\n"));
  CHECK_THAT(replayed.err, has("accepted/wanted fails sample/1"));
}

TEST_CASE("a search gives programs the tests' further files, and an adopted test keeps them") {
  const Doubling problem("problem_format_version: 2025-09\n");
  problem.write("problem/data/sample/1.files/factor", "2\n");
  problem.script("reads", "read -r n; read -r by < factor || exit 1; echo $((by * n))");
  CHECK(problem.stress("find reads --package problem --files 20").status == 0);
  problem.write("bug.in", "100\n");
  problem.stress("shrink wrong bug.in --adopt problem --name bug");
  CHECK(problem.read("problem/data/secret/bug.files/factor") == "2\n");
}

TEST_CASE("each kind of bad input to a search gets a message that says so") {
  const Doubling problem;
  const auto refusal = [&](const std::string& line) {
    const Finished result = problem.stress(line);
    CHECK(result.status == 2);
    return result.err;
  };
  problem.write("large.in", "1001\n");
  CHECK_THAT(refusal("shrink wrong large.in --package problem"),
             has("large.in: this input is not valid"));
  CHECK_THAT(refusal("shrink wrong problem/data/sample/1.in --package problem"),
             has("wrong does not fail on this input"));
  CHECK_THAT(
      refusal("find wrong --package problem --validator " + problem.script("never", "exit 43")),
      has("the validator refuses every example"));
  CHECK_THAT(
      refusal("find wrong --example large.in --adopt problem --package problem --group none"),
      has("--group: expected"));
  CHECK_THAT(refusal(std::string("find wrong") + loose), has("there is no input to start from"));
  problem.script("gen", "echo 'no luck' >&2; exit 1");
  CHECK_THAT(refusal(std::string("find wrong --generator gen") + loose),
             has("the generator 'gen' failed") && has("no luck"));
  CHECK_THAT(problem.stress("find wrong --example large.in --reference gen").out,
             has("the reference gen fails on the example large.in") && has("Found in input 1 "));
  CHECK_THAT(problem.stress("find wrong").err, has("the problem is Rotate"));
  problem.script("gen", "echo 5");
  CHECK_THAT(problem.stress(std::string("find wrong --generator 'gen {seed}'") + loose).err,
             has("ignores its seed"));
  problem.write("problem/problem.yaml", "problem_format_version: 2025-09\ntype: submit-answer\n");
  CHECK_THAT(refusal("find wrong --package problem"), has("a submit-answer problem"));
}

TEST_CASE("an interactive problem is searched through its interactor, and the dialogue is shown") {
  const Doubling problem("validation: custom interactive\n");
  problem.script(
      "problem/output_validators/talk/run",
      R"(read -r n < "$1"; echo "$n"; read -r said; [ "$said" = $((2 * n)) ] && exit 42; exit 43)");
  const Finished found = problem.stress("find wrong --package problem");
  CHECK(found.status == 1);
  CHECK_THAT(found.out, has("wrong answer (WA)") && has("input:\n  100\n") && has("dialogue:"));
}

TEST_CASE("--sanitize finds a read out of bounds, and the report names its line") {
  const Doubling problem;
  problem.write("peek.c",
                "#include <stdio.h>\nint table[100];\nint main(void) {\n  int n;\n  scanf(\"%d\", "
                "&n);\n  printf(\"%d\\n\", 2 * n + 0 * *(volatile int*)&table[n]);\n}\n");
  CHECK(problem.stress("find peek.c --package problem").status == 0);
  CHECK_THAT(problem.stress("find peek.c --package problem --sanitize").out,
             has("(RTE)") && has("peek.c:6") && has("--sanitize") && !has("Shadow bytes"));
}

TEST_CASE("mutation finds a hole in the tests of any package, and adopting closes it") {
  const Doubling problem;
  problem.write("right.py", "n = int(input())\nprint(n + n if n > 9 else n * 2)\n");
  const Finished weak = problem.stress("mutate right.py --adopt problem --json - --files 30");
  CHECK(weak.status == 1);
  CHECK(nlohmann::json::parse(weak.out)["fates"]["hole"] == 1);
  CHECK(problem.read("problem/data/secret/mutant-right.in") == "10\n");
}

}  // namespace joink::testing
