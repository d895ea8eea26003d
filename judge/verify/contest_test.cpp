#include <sys/wait.h>

#include <csignal>
#include <thread>

#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/text/yaml.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;

// The package "problem" is the model of each problem of the contest.
class SmallContest : public testing::Problem {
 public:
  SmallContest() : Problem("{name: Double, limits: {time_limit: 600}}") {
    add_test("sample/1", 1);
    add_test("secret/2", 2);
    add_test("secret/3", 3);
    solution("problem/submissions/accepted/right");
  }

  void add_problem(const std::string& name) const {
    fs::create_directories(path("contest/" + name));
    fs::copy(path("problem"), path("contest/" + name), fs::copy_options::recursive);
  }

  testing::Finished verify_all(const std::string& words) const {
    return testing::run(split_words("joink-judge verify " + words), launch());
  }

  Yaml report() const { return Yaml::parse(read("r.json"), "report"); }
};

std::string row_of(const std::string& text, const std::string& problem) {
  const std::string row = split_lines(text.substr(text.rfind("\n" + problem + "  ") + 1)).at(0);
  return fmt::format("{}", fmt::join(split_words(row), " "));
}

TEST_CASE("a broken problem stops no other, and every report has a place for each") {
  const SmallContest contest;
  for (const char* name : {"a", "b", "c", "day2/d"}) contest.add_problem(name);
  contest.write("contest/a/problem_statement/problem.en.tex", "");
  contest.solution("contest/a/submissions/wrong_answer/zero", "n=0");
  contest.write("contest/b/problem.yaml", "limits: [");
  contest.solution("contest/c/submissions/accepted/odd", "[ $n != 3 ] || n=0");
  fs::remove(contest.path("contest/day2/d/problem.yaml"));
  const auto verified = contest.verify_all("contest --json r.json --junit r.xml --html r.html");
  CHECK(verified.status == 2);
  CHECK_THAT(row_of(verified.out, "contest/a"),
             has("ok 3 1 AC, 1 WA 600 s ") && has(" s (0%) - input validator, slow submission"));
  CHECK_THAT(row_of(verified.out, "contest/b"), has("broken contest/b/problem.yaml:1"));
  CHECK_THAT(row_of(verified.out, "contest/c"), has("1 surprise 3") && has("statement"));
  CHECK(verified.out.ends_with("4 problems: 1 ok, 1 with surprises, 2 broken.\n"));
  CHECK_THAT(verified.err, has("contest/c: no input validator was run"));

  const Yaml report = contest.report();
  const auto& problems = report.at("problems").items();
  REQUIRE(problems.size() == 4);
  CHECK(problems[0].at("submissions").items().size() == 2);
  CHECK_THAT(problems[1].at("error").text(), has("contest/b/problem.yaml:1"));
  CHECK_THAT(problems[3].at("error").text(), has("it has no problem.yaml"));
  pugi::xml_document junit;
  REQUIRE(junit.load_string(contest.read("r.xml").c_str()));
  CHECK(junit.select_nodes("//error").size() == 2);
  CHECK(junit.select_nodes("//testsuite[starts-with(@name, 'contest/c: ')]//failure").size() == 1);
  CHECK_THAT(contest.read("r.html"), has("2 broken") && has("but secret/3 is WA"));

  CHECK(contest.verify_all("contest/a contest/c").status == 1);
  CHECK_THAT(contest.verify_all("contest/a ./contest/a/ --json -").out, !has("\"problems\""));
}

TEST_CASE("a zip in a contest's folder counts, unless it is an export or holds no one package") {
  const SmallContest contest;
  for (const char* name : {"a", "b"}) contest.add_problem(name);
  const auto zip = [&](const std::string& name, const std::string& folders) {
    const std::string command = fmt::format("cmake -E tar cf {} --format=zip {}", name, folders);
    REQUIRE(testing::run(split_words(command), {.folder = contest.path("contest")}).status == 0);
  };
  zip("a.zip", "a");
  zip("all.zip", "a b");
  zip("c.zip", "b");
  zip("d.kpp", "b");
  const auto verified = contest.verify_all("contest");
  CHECK_THAT(verified.out, has("== contest/c.zip") && has("4 problems: 4 ok."));
  CHECK_THAT(verified.err, has("a.zip: it is left out") && has("all.zip: it is left out"));
}

// Each run notes how many runs it sees, itself included.
TEST_CASE("the problems of a contest share the jobs, and never run more programs than that") {
  const SmallContest contest;
  fs::create_directory(contest.path("running"));
  contest.solution("problem/submissions/accepted/right",
                   fmt::format("cd {}; touch $$; sleep 0.1; ls | wc -l >> ../seen; rm $$",
                               contest.path("running")));
  for (const char* name : {"a", "b", "c"}) contest.add_problem(name);
  CHECK(contest.verify_all("contest --jobs 2 --no-sandbox").status == 0);
  const std::vector<std::string> seen = split_lines(contest.read("seen"));
  CHECK(seen.size() == 9);
  for (const std::string& count : seen) CHECK(parse_integer(count) <= 2);
}

TEST_CASE("an interrupt keeps the problems that have finished, and calls none broken") {
  const SmallContest contest;
  for (const char* name : {"a", "b", "c"}) contest.add_problem(name);
  contest.solution("contest/b/submissions/accepted/waits",
                   "touch " + contest.path("here") + "; sleep 999");
  testing::Child judge(
      split_words("joink-judge verify contest --jobs 1 --no-sandbox --json r.json"),
      contest.launch());
  siginfo_t end{};
  while (!fs::exists(contest.path("here")) && end.si_pid == 0) {
    waitid(P_PID, judge.pid(), &end, WEXITED | WNOHANG | WNOWAIT);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(judge.pid(), SIGINT);
  const testing::Finished ended = judge.wait();
  CHECK(ended.status == 128 + SIGINT);
  CHECK_THAT(ended.out, has("PARTIAL") && has("3 problems: 1 ok, 2 unfinished."));
  CHECK_THAT(row_of(ended.out, "contest/b"), has("1 AC, 1 skipped"));
  CHECK(contest.report().at("partial").boolean());
}

TEST_CASE("--submission chooses by folder, name or path, in each problem that has a match") {
  const SmallContest contest;
  contest.add_problem("a");
  contest.solution("problem/submissions/wrong_answer/zero", "n=0");
  contest.add_problem("b");
  const std::string pattern =
      GENERATE("wrong_answer", "z*", "submissions/*/zero", "contest/b/submissions/wrong_answer/");
  const auto verified = contest.verify_all("contest --submission " + pattern);
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, has("zero: WA") && !has("right") && has("NARROWED"));
  CHECK_THAT(verified.err, !has("no submission is accepted"));
}

TEST_CASE("--test expects of a submission only what the chosen tests can show") {
  const SmallContest contest;
  contest.solution("problem/submissions/wrong_answer/odd", "[ $n != 3 ] || n=0");
  contest.write("problem/submissions/submissions.yaml", "accepted: {sample: {permitted: [AC]}}");
  const auto verified = contest.verify({"--test", "secret/2"});
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, has("Double: 1 test") && has("odd: AC") && has("the checker (1)"));
  contest.add_test("secret/3", "3", "0");
  CHECK_THAT(contest.verify({"--test", "secret/3"}).out,
             has("right: expected only AC, but secret/3 is WA") && has("1 surprise"));
  contest.solution("problem/submissions/wrong_answer/never", "[ $n != 3 ] || n=0");
  CHECK_THAT(contest.verify({"--test", "*"}).out, has("never: expected WA, but no test gave that"));
}

TEST_CASE("a part of a package is judged under the time limit that the whole gives") {
  const SmallContest contest;
  contest.write("problem/problem.yaml", "limits: {time_resolution: 77}");
  contest.solution("problem/submissions/wrong_answer/zero", "n=0");
  CHECK_THAT(contest.verify({"--submission", "zero"}).out, has("Limits: 77 s") && !has("right"));
}

TEST_CASE("a pattern that matches nothing, and a folder without a package, are refused") {
  const SmallContest contest;
  for (const char* name : {"a", "b"}) contest.add_problem(name);
  const auto [words, message] = GENERATE(table<std::string, std::string>({
      {"contest --test sample --test secrte", "no test matches 'secrte'"},
      {"problem --submission wrong", "no submission matches 'wrong'"},
      {"problem/submissions", "not a problem package"},
      {"contest absent", "absent: there is no such package"},
  }));
  const auto refused = contest.verify_all(words);
  CHECK((refused.status == 2 && refused.out.empty()));
  CHECK_THAT(refused.err, has(message));
}

}  // namespace
}  // namespace joink::judge
