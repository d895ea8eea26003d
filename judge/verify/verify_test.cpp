#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

// This package is sound as it stands.
class Sound : public testing::Problem {
 public:
  explicit Sound(const std::string& yaml =
                     "{problem_format_version: 2025-09, type: scoring, limits: {time_limit: 5}}")
      : Problem(yaml) {
    add_test("sample/1", 1);
    add_test("secret/big/1", 50);
    add_test("secret/big/2", 60);
    add_test("secret/small/1", 2);
    write("problem/data/secret/big/test_group.yaml", "max_score: 70");
    write("problem/data/secret/small/test_group.yaml",
          "{max_score: 30, input_validator_args: ['9']}");
    write("problem/data/invalid_input/huge.in", "100\n");
    script("problem/input_validators/range/run",
           R"(read -r n; [ "$n" -le "${1:-99}" ] && exit 42; echo "$n is too large" >&2; exit 43)");
    solution("problem/submissions/accepted/right");
    solution("problem/submissions/wrong_answer/small_only", "[ $n -lt 10 ] || n=0");
    solution("problem/submissions/run_time_error/crash", "[ $n -ne 60 ] || exit 1");
  }
};

TEST_CASE("a sound package verifies, and shows which tests stop which submission") {
  const Sound problem;
  problem.write("problem/submissions/submissions.yaml",
                "wrong_answer/{small,tiny}_*:\n  score: 30\n  message: expected '100'\n"
                "  secret/small: {permitted: [AC], score: [30, 30]}\n");
  problem.write("problem/submissions/accepted/a.unknown", "");
  problem.script("problem/input_validators/range/run",
                 "case $(cat; echo .) in [12]?. | [56]0?.) exit 42 ;; esac; exit 43");
  const auto verified = problem.verify();
  CHECK(verified.status == 0);
  CHECK(verified.err.empty());
  CHECK_THAT(verified.out,
             has("stopped by secret/big/1, secret/big/2\n") && has("a.unknown: skipped") &&
                 has("ok   invalid inputs fail the validators (1)") && has("No surprises."));
}

TEST_CASE("each kind of fault is a surprise") {
  const std::string rules = "submissions/submissions.yaml";
  const auto [file, bytes, message] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {"data/secret/small/1.in", "10\n", "secret/small/1: range rejects it: 10 is too large"},
      {"data/secret/small/1.in", "2\r\n", "secret/small/1: its .in file has the byte \\r"},
      {"data/secret/small/1.in", "1\n", "secret/small/1: it has the input of sample/1"},
      {"data/secret/small/1.ans", "5\n",
       "accepted/right: expected only AC, but secret/small/1 is WA"},
      {"data/sample/1.out", "3\n", "sample/1: the checker rejects its .out file"},
      {"data/invalid_input/huge.in", "99\n", "invalid_input/huge: every validator accepts it"},
      {"input_validators/range/run", "#!/bin/sh\nkill -SEGV $$",
       "invalid_input/huge: the validator range failed"},
      {"output_validator/run", "#!/bin/sh\nexit 43", "sample/1: the checker rejects its .ans file"},
      {"answer_validators/small/run", "#!/bin/sh\n[ $(cat $1) != 60 ] && exit 42",
       "secret/big/2: small rejects it"},
      {"data/valid_output/a.in", "100\n", "valid_output/a: range rejects it"},
      {rules, "wrong_answer: {use_for_time_limit: upper}", "expected TLE, but no test gave that"},
      {rules, "accepted: {secret/big/1: {score: 1}}", "in secret/big/1, which is not a group"},
      {"submissions/accepted/a.c", "oops", "accepted/a.c: it does not compile"},
      {rules, "accepted/*: {required: [TLE]}", "expected TLE, but no test gave that"},
      {rules, "wrong_answer: {score: 70}", "expected a score of 70, but it scored 30/100"},
      {rules, "wrong_answer: {message: absent}", "expected 'absent' in a judge message"},
      {rules, "run_time_error: {secret/*/2: {permitted: [AC]}}", "expected only AC in secret/*/2"},
      {rules, "accepted: {secret/typo: {permitted: [AC]}}",
       "tests in secret/typo, and there are none"},
  }));
  const Sound problem;
  problem.write("problem/" + file, bytes);
  const auto verified = problem.verify();
  CHECK(verified.status == 1);
  CHECK_THAT(verified.out, has(message));
}

TEST_CASE("outputs that are filed as valid or invalid must be so") {
  const Sound problem;
  for (const std::string name : {"valid_output/a", "invalid_output/a"}) {
    problem.add_test(name, 1);
    problem.write("problem/data/" + name + ".out", " 2 ");
  }
  CHECK_THAT(problem.verify().out,
             has("ok   valid outputs pass") && has("invalid_output/a: the checker accepts it"));
}

TEST_CASE("a bare folder name replaces its defaults, as DOMjudge's comment does in other folders") {
  const Sound problem;
  problem.solution("problem/submissions/wrong_answer/both", "[ $n -ne 50 ] || exit 1; n=0");
  problem.solution("problem/submissions/rejected/listed",
                   "exit 1 # @EXPECTED_RESULTS@: RUN-ERROR, TIMELIMIT");
  CHECK_THAT(problem.verify().out,
             has("expected only AC or WA, but secret/big/1 is RTE") && has("1 surprise."));
  problem.write("problem/submissions/submissions.yaml", "wrong_answer: {permitted: [AC, WA, RTE]}");
  CHECK(problem.verify().status == 0);
  problem.solution("problem/submissions/accepted/listed", "n=0 # @EXPECTED_RESULTS@: WRONG-ANSWER");
  problem.solution("problem/submissions/mixed/scored", "# @EXPECTED_SCORE@: 70");
  const auto verified = problem.verify();
  CHECK_THAT(verified.out, has("accepted/listed: expected only AC") && has("a score of 70, but"));
  CHECK_THAT(verified.err, has("accepted/listed: @EXPECTED_RESULTS@ is ignored"));
}

TEST_CASE("a package needs a secret test, and data that nothing uses is named") {
  const testing::Problem problem;
  problem.add_test("sample/1", 1);
  problem.add_test("bad/1", 2);
  const auto verified = problem.verify();
  CHECK(verified.status == 1);
  CHECK_THAT(verified.out, has("there are no secret tests"));
  CHECK_THAT(verified.err, has("data/bad: it is neither run nor checked"));
  CHECK(problem.judge({problem.solution("s")}).status == 0);
}

TEST_CASE("only an answer that is shown must be an output, and only a judge message counts") {
  const testing::Problem problem("problem_format_version: 2025-09");
  problem.add_test("sample/1", 1);
  problem.add_test("secret/2", "2", "twice is 4");
  problem.script("problem/output_validator/run", R"sh(read -r said; echo low > "$3teammessage.txt"
    [ "$said" = "$(sed 's/.* //' "$2")" ] && exit 42; exit 43)sh");
  problem.solution("problem/submissions/accepted/right");
  problem.solution("problem/submissions/wrong_answer/zero", "n=0");
  const auto verified = problem.verify();
  CHECK(verified.status == 0);
  CHECK_THAT(verified.err, has("would not take 1 .ans file as output"));
  problem.add_test("sample/1", "1", "twice is 2");
  problem.write("problem/submissions/submissions.yaml", "wrong_answer: {message: low}");
  CHECK_THAT(problem.verify().out, has("sample/1: the checker rejects its .ans") &&
                                       has("expected 'low' in a judge message"));
}

TEST_CASE("an interactive problem verifies without answers, and shows the dialogue") {
  const testing::Problem problem(GENERATE("validation: custom interactive",
                                          "{problem_format_version: 2025-09, type: interactive}"));
  problem.write("problem/data/secret/1.in", "4\n");
  problem.write("problem/data/sample/1.interaction", "<1\n>2\n");
  problem.script("problem/output_validator/run",
                 R"(cat "$1"; read -r said; [ "$said" = 8 ] && exit 42; exit 43)");
  problem.solution("problem/submissions/accepted/right");
  problem.solution("problem/submissions/wrong_answer/zero", "n=0");
  problem.solution("problem/submissions/time_limit_exceeded/waits", "read -r more");
  const auto verified = problem.verify({"--show-output"});
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, has("    | <4\n    | >0\n") && !has("answers pass"));
}

TEST_CASE("a legacy package is held to its range and its objective, as far as it judges") {
  const testing::Problem problem("{type: scoring, grading: {objective: min}, limits: {output: 1}}");
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.write("problem/.timelimit", "5");
  problem.solution("problem/submissions/partially_accepted/all");
  problem.solution("problem/submissions/wrong_answer/late_crash", "[ $n = 1 ] || exit 1; n=0");
  problem.script("problem/submissions/time_limit_exceeded/printer", "yes");
  const auto with_range = [&](const std::string& range) {
    problem.write("problem/data/testdata.yaml", "range: " + range);
    return problem.verify();
  };
  const auto sound = with_range("0 2");
  CHECK(sound.status == 0);
  CHECK_THAT(sound.err, has("secret/2 is RTE; the package stops judging before that test"));
  CHECK_THAT(with_range("2 inf").out, has("expected some of the points, but it scored 2"));
  CHECK_THAT(with_range("0 1").out, has("FAIL") && has("where the package allows at most 1"));
}

TEST_CASE("without a stated time limit, one follows from the accepted submissions") {
  const testing::Problem problem(
      "{type: scoring, limits: {time_resolution: 0.25, time_safety_margin: 1.5}}");
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.write("problem/data/testdata.yaml", "grader_flags: accept_if_any_accepted");
  problem.solution("problem/submissions/accepted/right");
  problem.solution("problem/submissions/partially_accepted/half", "n=1");
  problem.solution("problem/submissions/time_limit_exceeded/slow",
                   "while [ $((n += 1)) -lt 20000000 ]; do :; done");
  const auto verified = problem.verify();
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, has("Limits: 0.25 s") && has("stopped by secret/1\n") &&
                               has("and time_limit_exceeded/slow was stopped at 0.375 s."));
  CHECK_THAT(verified.err, has("no input validator was run"));
}

TEST_CASE("a package that is not named as one is pointed out") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("problem/a");
  CHECK_THAT(problem.judge({"problem"}).err, has("name it with --package"));
  const auto inside = [&](const std::string& line) {
    return testing::run(split_words(line), {.folder = problem.path("problem")});
  };
  CHECK_THAT(inside("joink-judge run a --test sample").err, has("pass '--package .'"));
  CHECK_THAT(inside("joink-judge verify --package .").out, has("Double: 1 test"));
}

TEST_CASE("a package is not verified unless an accepted submission was run") {
  const testing::Problem problem("limits: {time_limit: 5}");
  problem.add_test("secret/1", 1);
  CHECK(problem.verify().status == 2);
  problem.write("problem/submissions/accepted/a.unknown", "?");
  problem.solution("problem/submissions/wrong_answer/b", "n=0");
  const testing::Finished skipped = problem.verify({"--junit=r.xml"});
  CHECK(skipped.status == 2);
  CHECK_THAT(skipped.out, has("no accepted submission was run") && !has("No surprises"));
  CHECK_THAT(problem.read("r.xml"), has("no accepted submission was run"));
  CHECK(problem.verify({"--test=secret"}).status == 2);
  CHECK(problem.verify({"--submission=wrong_answer"}).status == 0);
  CHECK_THAT(testing::run(split_words("joink-package export problem --format kattis --out a.zip"),
                          problem.launch())
                 .err,
             has("nothing was exported"));
  problem.solution("problem/submissions/accepted/c");
  CHECK(problem.verify().status == 0);
}

TEST_CASE("inputs are not verified while the toolchain of a validator is missing") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right");
  problem.write("problem/input_validators/unknown.viva", "<n>");
  CHECK(problem.verify().status == 0);
  problem.write("problem/input_validators/strict.shy", "exit 43");
  problem.write(
      "config/joink/languages.yaml",
      "{format: 1, languages: {shy: {extensions: [.shy], tool: absent, run: ['{tool}']}}}");
  const auto verified = problem.verify();
  CHECK(verified.status == 2);
  CHECK_THAT(verified.out, has("Not verified: a validator's toolchain is missing"));
}

}  // namespace
}  // namespace joink::judge
