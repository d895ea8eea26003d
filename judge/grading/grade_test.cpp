#include "judge/grading/grade.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

constexpr const char* scored = "problem_format_version: 2025-09\ntype: scoring\n";

// Tests 1 to 6: a sample, and groups of two and three.
void add_groups(const testing::Problem& problem) {
  int number = 0;
  for (const char* name :
       {"sample/1", "secret/a/2", "secret/a/3", "secret/b/4", "secret/b/5", "secret/b/6"}) {
    problem.add_test(name, ++number);
  }
}

// A mark for each test and then the score, for a submission that is wrong on `failing`.
std::string outcome(const testing::Problem& problem, const std::string& failing,
                    Stop stop = Stop::InGroup) {
  const std::string script = problem.solution("s", "case $n in [x" + failing + "]) n=0;; esac");
  const Host host({.jobs = 3});
  const SubmissionResult result =
      grade(host, load_package(problem.path("problem")),
            {{.sources = {.path = problem.path(script)}, .stop = stop}}, {})
          .at(0);
  std::string marks;
  for (const TestResult& test : result.tests) marks += verdict_names[test.verdict].front();
  if (!result.total) return marks;
  return fmt::format("{} {:g}/{:g}", marks, result.total->score,
                     result.total->max_score.value_or(-1));
}

TEST_CASE("2025-09 groups are scored, and each stops at its first failure") {
  const testing::Problem problem(scored);
  add_groups(problem);
  problem.write("problem/data/secret/test_group.yaml", "max_score: 23");
  problem.write("problem/data/secret/a/test_group.yaml", "max_score: 11");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 12");
  CHECK(outcome(problem, "") == "AAAAAA 23/23");
  CHECK(outcome(problem, "1") == "WAAAAA 23/23");
  CHECK(outcome(problem, "2") == "AWsAAA 12/23");
  CHECK(outcome(problem, "456") == "AAAWss 11/23");
  CHECK(outcome(problem, "2", Stop::AtFirstFailure) == "AWssss 0/23");
  CHECK(outcome(problem, "25", Stop::Never) == "AWAAWA 0/23");

  problem.write("problem/data/secret/b/test_group.yaml",
                "{max_score: 12, score_aggregation: sum, require_pass: secret/a}");
  CHECK(outcome(problem, "4") == "AAAWAA 19/23");
  CHECK(outcome(problem, "3") == "AAWAAA 0/23");
}

TEST_CASE("legacy groups follow their grader flags, whether or not all tests run") {
  const testing::Problem problem("type: scoring");
  add_groups(problem);
  problem.write("problem/data/testdata.yaml", "{on_reject: continue, grader_flags: ignore_sample}");
  problem.write("problem/data/secret/testdata.yaml",
                "{on_reject: break, grader_flags: accept_if_any_accepted}");
  problem.write("problem/data/secret/a/testdata.yaml", "{accept_score: 11, grader_flags: min}");
  problem.write("problem/data/secret/b/testdata.yaml", "{accept_score: 4, on_reject: continue}");
  CHECK(outcome(problem, "1") == "WAAAAA 23/23");
  CHECK(outcome(problem, "5") == "AAAAWA 19/23");
  CHECK(outcome(problem, "2") == "AWssss 0/23");
  CHECK(outcome(problem, "2", Stop::Never) == "AWAAAA 0/23");
}

TEST_CASE("the verdict is that of the first failed test, though a later one fails sooner") {
  const testing::Problem problem;
  add_groups(problem);
  problem.solution("s", "case $n in 2) sleep 0.2; n=0;; 3) exit 1;; esac");
  for (const char* jobs : {"--jobs=1", "--jobs=4"}) {
    const auto judged = problem.judge({"s", jobs, "--verbose"});
    CHECK_THAT(judged.out, has("s: WA") && has("WA secret/a/2") && !has("RTE"));
    CHECK(judged.status == 1);
  }
}

TEST_CASE("a custom validator gets the ICPC arguments, and its word is the verdict") {
  const testing::Problem problem("{validation: custom, validator_flags: first}");
  problem.add_test("secret/1", 1);
  problem.write("problem/data/testdata.yaml", "output_validator_flags: second");
  problem.script("problem/output_validators/v/build", "mv check run");
  problem.script("problem/output_validators/v/check",
                 R"(echo "$(cat "$1" "$2" - | xargs) $4 $5" > "$3judgemessage.txt"; exit 43)");
  CHECK_THAT(problem.judge({problem.script("s", "echo out")}).out,
             has("WA secret/1: 1 2 out first second"));
}

TEST_CASE("a validator may give part of the points") {
  const testing::Problem problem(scored);
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.script("problem/output_validator/run",
                 "echo 0.$(cat $1) > $3score_multiplier.txt; exit 42");
  CHECK(outcome(problem, "") == "AA 15/100");
}

TEST_CASE("a faulty validator is a judge error, with the reason") {
  const auto [body, reason] = GENERATE(table<std::string, std::string>({
      {"exit 0", "exited with status 0, not 42 or 43"},
      {"echo oops >&2; exit 1", "exited with status 1\n    | oops"},
      {"kill -KILL $$", "killed by SIGKILL"},
      {"head -c 9000000 /dev/urandom; exit 42", "output limit of 8 MiB"},
      {"echo 101 > $3score.txt; exit 42", "the score 101; expected one from 0 to 100"},
      {"echo 1 > $3score.txt; exit 43", "a score to an output that it rejected"},
  }));
  const testing::Problem problem(scored);
  problem.add_test("secret/1", 1);
  problem.script("problem/output_validator/run", body);
  const auto judged = problem.judge({problem.solution("s")});
  CHECK_THAT(judged.out, has("s: JE, 0.") && has(reason));
  CHECK(judged.status == 2);
}

TEST_CASE("a program that wants files gets a hint, and the options give it them") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.script("named",
                 "echo debug; read -r n < 'A-large.in'; echo $((2 * n)) > \"A-large.out\"");
  problem.script("argument", "read -r n < \"$1\"; echo $((2 * n)); : 'argv[1]'");
  CHECK_THAT(problem.judge({"named", "argument"}).out,
             has("try --input-file A-large.in --output-file A-large.out\n") &&
                 has("try --input-argument\n"));
  CHECK(problem
            .judge({"named", "argument", problem.solution("plain"), "--input-argument",
                    "--input-file=A-large.in", "--output-file=A-large.out"})
            .status == 0);
}

TEST_CASE("an output file that is a link or a pipe is not followed") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.script("link", "ln -s " + problem.path("problem/data/secret/1.ans") + " out");
  problem.script("pipe", "mkfifo out");
  CHECK_THAT(problem.judge({"link", "pipe", "--output-file=out"}).out,
             has("link: WA") && has("pipe: WA"));
}

TEST_CASE("a folder stands for its submissions, and one that does not compile stops no other") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("class/bob/right");
  problem.write("class/ann.c", "int main() { oops }");
  problem.write("class/notes.md", "");
  problem.write("class/eve.lisp", "");
  std::filesystem::create_symlink(problem.write("canary", "secret"), problem.path("class/link.c"));
  const auto judged = problem.judge({"class"});
  CHECK_THAT(judged.out, has("class/ann.c: CE\n    | ann.c") && has("oops") &&
                             has("2 submissions: 1 AC, 1 CE."));
  CHECK_THAT(judged.err, has("eve.lisp: left out") && has("link.c: left out") && !has("notes"));
  CHECK(judged.status == 1);
}

TEST_CASE("Google's package for Rotate is judged as it stands") {
  const auto official = testing::official_package();
  if (!official) return;
  const testing::Problem files;
  const auto solution = testing::source_path("testdata/rotate/submissions/accepted/bit_rows.c");
  const auto judged =
      testing::run({"joink-judge", "run", solution, "--package", *official}, files.launch());
  CHECK_THAT(judged.out, has(": AC, 23/23 points"));
  CHECK_THAT(judged.err, has("reading output_validator_flags as validator_flags"));
}

}  // namespace
TEST_CASE("a broken executable is rejected, and machine code does not pass for a source file") {
  const testing::Problem problem;
  problem.add_test("secret/1", "", "");
  problem.write("broken", "\177ELF and no more");
  problem.write("renamed.c", read_file("/bin/true"));
  const auto judged = problem.judge({"broken", "renamed.c"});
  CHECK(judged.status == 1);
  CHECK_THAT(judged.out,
             has("broken: RTE") && has("no executable for this machine") && has("renamed.c: CE"));
}

TEST_CASE("a group can require only an earlier one") {
  const testing::Problem problem("problem_format_version: 2025-09\nname: Double\n");
  problem.add_test("secret/a/1", 1);
  problem.add_test("secret/b/1", 2);
  problem.write("problem/data/secret/a/test_group.yaml", "require_pass: sample\n");
  problem.write("problem/data/secret/b/test_group.yaml", "require_pass: a\n");
  CHECK_THAT(problem.judge({problem.solution("right")}).err,
             has("secret/b: require_pass: 'a' is no earlier group"));
}

TEST_CASE("nobody's work drops out of a class without a word") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("class/ann/A.PY", "print(2)");
  problem.write("class/bob/a.py.txt", "print(2)");
  problem.write("class/cy/notes.md", "");
  problem.write("class/di/a.snake", "print(2)");
  const auto judged = problem.judge({"class"});
  CHECK_THAT(judged.out, has("class/ann/A.PY: AC"));
  CHECK_THAT(judged.err, has("a.py.txt: left out") && has("class/cy: there are no submissions"));
  CHECK_THAT(problem.judge({"class/cy", "class/di", "--language=python3"}).out, has("a.snake: AC"));
}

TEST_CASE("a folder can be one program") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("ann/main.py", "from helper import two\nprint(two)");
  problem.write("ann/helper.py", "two = 2");
  CHECK_THAT(problem.judge({"ann", "--whole-folders"}).out, has("ann: AC") && has("1 submission"));
}

TEST_CASE("files that are named by Windows paths can be given, but not through a link") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write(
      "a.py",
      R"(print(2 * int(open("C:\\My Files\\a.in").read()), file=open("D:/gcj/a.out", "w")))");
  CHECK_THAT(problem.judge({"a.py"}).out,
             has(R"(--input-file 'C:\My Files\a.in' --output-file D:/gcj/a.out)"));
  CHECK(problem.judge({"a.py", R"(--input-file=C:\My Files\a.in)", "--output-file=D:/gcj/a.out"})
            .status == 0);
  problem.script("linker", "rm -r out; ln -s '" + problem.path("problem/data/secret") + "' out");
  CHECK_THAT(problem.judge({"linker", "--output-file=out/1.ans"}).out, has("linker: WA"));
}

}  // namespace joink::judge
