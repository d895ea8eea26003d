#include "judge/grading/judging/grade.hpp"

#include <sys/wait.h>

#include <csignal>
#include <set>
#include <thread>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

using testing::has;

constexpr const char* scored = "problem_format_version: 2025-09\ntype: scoring\n";

TEST_CASE("the verdict is that of the first failed test, though a later one fails sooner") {
  const testing::Problem problem;
  for (const int number : {1, 2, 3}) problem.add_test(fmt::format("secret/a/{}", number), number);
  problem.solution("s", "case $n in 2) sleep 0.2; n=0;; 3) exit 1;; esac");
  for (const char* jobs : {"--jobs=1", "--jobs=4"}) {
    const auto judged = problem.judge({"s", jobs, "--verbose"});
    CHECK_THAT(judged.out, has("s: WA") && has("WA secret/a/2") && !has("RTE"));
    CHECK(judged.status == 1);
  }
}

TEST_CASE("a test that several groups include is run once, unless something about it differs") {
  const testing::Problem problem(scored);
  for (const std::string group : {"a", "b", "c", "d", "e"}) {
    problem.add_test("secret/" + group + "/1", "1", group == "c" ? "3" : "2");
    problem.write("problem/data/secret/" + group + "/test_group.yaml",
                  fmt::format("max_score: {}\n{}", group == "b" ? 40 : 15,
                              group == "d" ? "args: [other]" : ""));
  }
  problem.write("problem/data/secret/e/1.files/extra", "x");
  const std::string jobs = GENERATE("--jobs=1", "--jobs=4");
  CHECK_THAT(problem.judge({problem.solution("right"), jobs}).out, has("85/100"));

  // Each run prints another number.
  problem.script("s", "od -An -N8 -tu8 /dev/urandom");
  std::vector<std::string> found;
  for (const std::string& line : split_lines(problem.judge({"s", jobs, "--verbose"}).out)) {
    if (const std::size_t at = line.find("found '"); at != std::string::npos) {
      found.push_back(line.substr(at));
    }
  }
  REQUIRE(found.size() == 5);
  CHECK(found[0] == found[1]);
  CHECK(std::set(found.begin(), found.end()).size() == 4);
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
  problem.script("argument", "read -r n < \"$1\"; echo $((2 * n))");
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

TEST_CASE("a broken executable is rejected, and machine code does not pass for a source file") {
  const testing::Problem problem;
  problem.add_test("secret/1", "", "");
  problem.write("broken", "\177ELF and no more");
  problem.write("renamed.c", read_file("/bin/true"));
  const auto judged = problem.judge({"broken", "renamed.c"});
  CHECK(judged.status == 1);
  CHECK_THAT(judged.out, has("broken: RTE") && has("not an executable for this machine") &&
                             has("renamed.c: CE"));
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

TEST_CASE("an interrupt keeps what has finished, and blames nobody for the rest") {
  const int signal = GENERATE(SIGINT, SIGTERM);
  const bool verifies = signal == SIGTERM;
  const testing::Problem problem("limits: {time_limit: 600}");
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  const std::string folder = "problem/submissions/accepted/";
  problem.solution(folder + "ann");
  problem.solution(folder + "bob", "n=0");
  // Only without the sandbox can it tell the test how far the judge has come.
  problem.solution(folder + "zoe",
                   "[ $n = 1 ] || { touch " + problem.path("here") + "; sleep 999; }");
  testing::Child judge(
      split_words(std::string("joink-judge ") + (verifies ? "verify" : "run " + folder) +
                  " --package problem --jobs 1 --no-sandbox --json r.json --junit r.xml"),
      problem.launch());
  siginfo_t end{};
  while (!std::filesystem::exists(problem.path("here")) && end.si_pid == 0) {
    waitid(P_PID, judge.pid(), &end, WEXITED | WNOHANG | WNOWAIT);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(judge.pid(), signal);
  if (verifies) {
    std::this_thread::yield();
    kill(judge.pid(), signal);  // timeout(1) sends its signal twice.
  }
  const testing::Finished ended = judge.wait();
  CHECK(ended.status == 128 + signal);
  CHECK_THAT(ended.out, has("PARTIAL") && has("ann: AC") && has("bob: WA") && has("zoe: skipped") &&
                            !has("No surprises"));
  const Yaml report = Yaml::parse(problem.read("r.json"), "report");
  CHECK(report.at("partial").boolean());
  CHECK(report.at("submissions").items().at(2).at("tests").items().size() == 1);
  CHECK_THAT(problem.read("r.xml"), has(R"(name="partial" tests="1" failures="0" errors="1")"));
}

}  // namespace
}  // namespace joink::judge
