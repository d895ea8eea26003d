#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/grading/judging/grade.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

using testing::has;

constexpr const char* scoring_type = "problem_format_version: 2025-09\ntype: scoring\n";

// Adds the tests 1 to 6, which are a sample and groups of two and three.
void add_groups(const testing::Problem& problem) {
  int number = 0;
  for (const char* name :
       {"sample/1", "secret/a/2", "secret/a/3", "secret/b/4", "secret/b/5", "secret/b/6"}) {
    problem.add_test(name, ++number);
  }
}

// Gives a mark for each test and then the score, for a submission that is wrong on `failing`.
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
  const testing::Problem problem(scoring_type);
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

TEST_CASE("a validator may give part of the points") {
  const testing::Problem problem(scoring_type);
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.script("problem/output_validator/run",
                 "echo 0.$(cat $1) > $3score_multiplier.txt; exit 42");
  CHECK(outcome(problem, "") == "AA 15/100");
}

TEST_CASE("a group can require only an earlier one") {
  const testing::Problem problem("problem_format_version: 2025-09\nname: Double\n");
  problem.add_test("secret/a/1", 1);
  problem.add_test("secret/b/1", 2);
  problem.write("problem/data/secret/a/test_group.yaml", "require_pass: sample\n");
  problem.write("problem/data/secret/b/test_group.yaml", "require_pass: a\n");
  CHECK_THAT(problem.judge({problem.solution("right")}).err,
             has("secret/b: require_pass: 'a' is not an earlier group"));
}

TEST_CASE("a legacy verdict follows the grader's flags") {
  const auto [root, secret, first, verdict] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"", "first_error", "case $n in 2) n=0;; 6) exit 1;; esac", "WA"},
          {"", "worst_error", "case $n in 2) n=0;; 6) exit 1;; esac", "RTE"},
          {"", "always_accept", "[ $n = 1 ] || n=0", "AC, 1/6"},
          {"", "accept_if_any_accepted", "[ $n -lt 3 ] || n=0", "AC, 2/6"},
          {"", "accept_if_any_accepted", "[ $n = 1 ] || n=0", "WA"},
          {"ignore_sample", "sum", "[ $n != 1 ] || n=0", "AC, 5/5"},
      }));
  const testing::Problem problem("type: scoring");
  add_groups(problem);
  problem.write("problem/data/testdata.yaml",
                "{on_reject: continue, grader_flags: '" + root + "'}");
  problem.write("problem/data/secret/testdata.yaml", "grader_flags: " + secret);
  const auto judged = problem.judge({problem.solution("s", first)});
  CHECK_THAT(judged.out, has("s: " + verdict) && has("  WA s"));
  CHECK(judged.status == (verdict.starts_with("AC") ? 0 : 1));
}

TEST_CASE("a package's own grader gives a group its verdict and score") {
  const testing::Problem problem("type: scoring");
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.write("problem/data/secret/testdata.yaml",
                "{grading: custom, grader_flags: '7', on_reject: continue, accept_score: 3}");
  problem.solution("s", "n=1");
  const auto graded = [&](const std::string& body) {
    problem.script("problem/graders/grade", body);
    return problem.judge({"s"}).out;
  };
  CHECK_THAT(graded(R"sh([ "$(xargs)" = "AC 3 WA 0" ] && echo AC $1)sh"), has("s: AC, 7 points"));
  CHECK_THAT(graded("echo TLE 5"), has("s: TLE, 0 points"));
  CHECK_THAT(graded("echo well done"), has("s: JE") && has("the grader printed 'well done'"));
  CHECK_THAT(graded("echo MLE 0"), has("s: JE") && has("the grader printed 'MLE 0'"));
  CHECK_THAT(graded("echo AC 1; exit 1"), has("s: JE") && has("the grader failed"));
}

TEST_CASE("a score above the maximum is the package's fault") {
  const testing::Problem problem(scoring_type);
  add_groups(problem);
  problem.write("problem/data/secret/a/test_group.yaml", "max_score: 60");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 60");
  CHECK(outcome(problem, "2") == "AWsAAA 60/100");
  const auto judged = problem.judge({problem.solution("s")});
  CHECK(judged.status == 2);
  CHECK_THAT(judged.out,
             has("s: JE") && has("120 in data/secret, where the package allows at most 100"));
  CHECK_THAT(judged.err, has("it is worth 100 points, and its parts state 120"));
}

TEST_CASE("shares of a huge maximum add up to it, and not past it") {
  const testing::Problem problem(scoring_type);
  for (int test = 1; test <= 11; ++test) problem.add_test(fmt::format("secret/{}", test), test);
  problem.write("problem/data/secret/test_group.yaml", "max_score: 1000000000000");
  CHECK(outcome(problem, "") == "AAAAAAAAAAA 1e+12/1e+12");
}

TEST_CASE("a judge error on a test that does not count costs no other group its points") {
  const testing::Problem problem(scoring_type);
  add_groups(problem);
  problem.add_test("secret/c/7", 7);
  problem.write("problem/data/secret/a/test_group.yaml", "max_score: 30");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 30");
  problem.write("problem/data/secret/c/test_group.yaml", "{max_score: 40, require_pass: secret/b}");
  problem.write("problem/output_validator/run",
                "[ $(cat $1) = 7 ] && exit 1; cmp -s - $2 && exit 42; exit 43");
  CHECK(outcome(problem, "4") == "AAAWsss 30/100");
  CHECK(outcome(problem, "2") == "AWsAAAJ");
  CHECK(outcome(problem, "4", Stop::Never) == "AAAWAAJ");

  // A test that only follows a failure in its own group is still run, and so its error stands.
  problem.write("problem/data/secret/c/test_group.yaml", "max_score: 40");
  problem.add_test("secret/c/0", 9);
  CHECK(outcome(problem, "9", Stop::AfterTimeout) == "AAAAAAWJ");
}

TEST_CASE("the 2023-07 draft is scored by whichever keys it has") {
  const testing::Problem problem("problem_format_version: 2023-07-draft\ntype: scoring");
  add_groups(problem);
  const auto write_groups = [&](const std::string& file, const std::string& a,
                                const std::string& b) {
    problem.write("problem/data/secret/a/" + file, a);
    problem.write("problem/data/secret/b/" + file, b);
  };
  write_groups("testdata.yaml", "accept_score: 5", "{accept_score: 7, grader_flags: min}");
  CHECK(outcome(problem, "") == "AAAAAA 18/18");
  write_groups("testdata.yaml", "scoring: {score: 10}",
               "scoring: {aggregation: sum, require-pass: secret/a}");
  CHECK(outcome(problem, "4") == "AAAWAA 70/100");
  CHECK(outcome(problem, "3") == "AAWAAA 0/100");
  write_groups("test_group.yaml", "scoring: {score: 10}",
               "scoring: {score: 20, require_pass: [sample]}");
  CHECK(outcome(problem, "1") == "WAAAAA 10/30");
}

TEST_CASE("a static validator's word counts as one test of its group") {
  const testing::Problem problem(scoring_type);
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.write("problem/data/secret/test_group.yaml",
                "{static_validation_score: 20, static_validator_args: [banned]}");
  problem.script("problem/static_validator/run",
                 R"(grep "$4" "$2" > "$3judgemessage.txt" && exit 43; exit 42)");
  CHECK(outcome(problem, "") == "AA 100/100");
  CHECK(outcome(problem, "2") == "AW 60/100");
  CHECK_THAT(problem.judge({problem.solution("s", ": banned")}).out,
             has("s: WA, 80/100") && has("WA secret/(static validation): : banned"));

  problem.write("cheat/main.sh", "read n; echo $((2 * n))");
  problem.write("cheat/feedback/score.txt", "7");
  CHECK_THAT(problem.judge({"cheat", "--whole-folders"}).out, has("cheat: AC, 100/100"));
}

}  // namespace
}  // namespace joink::judge
