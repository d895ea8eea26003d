#include "judge/grading/judging/output_validator.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/jury/jury.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

Validator scripted(Protocol protocol, const std::string& body) {
  return {.name = "v",
          .sources = {.files = {{"v", {"#!/bin/sh\n" + body + "\n", true}}}, .entry = "v"},
          .protocol = protocol};
}

// Gives the validators the input "in", the answer "10" and the output.
TestResult checked_by(std::vector<Validator> validators, const std::string& output,
                      const TestScoring& scoring = {}, bool legacy = true) {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  Package package = load_package(problem.path("problem"));
  package.output_validators = std::move(validators);
  package.metadata.scored = scoring.points > 0;
  package.metadata.policies.rejection_may_have_score = legacy;
  package.metadata.policies.scores_may_be_negative = legacy;
  const Host host({});
  const CompiledValidators compiled = compile_output_validators(host, package);
  return OutputValidator(host, package.metadata, compiled)
      .check({Data("in"), Data("10")}, Data(output), scoring);
}

std::string earned(Protocol protocol, const std::string& body, const TestScoring& scoring = {},
                   const std::string& output = "5") {
  const TestResult result = checked_by({scripted(protocol, body)}, output, scoring);
  return fmt::format("{} {:g}", verdict_names[result.verdict], result.score);
}

constexpr TestScoring up_to_20{ScoreSource::UpTo, 20};

TEST_CASE("each protocol has its own order of files") {
  const auto seen = [](Protocol protocol, const std::string& body) {
    return checked_by({scripted(protocol, body)}, "out").message;
  };
  CHECK(seen(Protocol::Icpc, "cat $1 $2 - >&2; exit 42") == "in10out");
  CHECK(seen(Protocol::Testlib, "cat $1 $2 $3 >&2") == "inout10");
  CHECK(seen(Protocol::Cms, "cat $1 $2 $3 >&2; echo 1") == "in10out");
}

TEST_CASE("a testlib checker gives its verdict and its partial scores") {
  const auto [body, expected] = GENERATE(table<std::string, std::string>({
      {"exit 0", "AC 20"},
      {"exit 1", "WA 0"},
      {"exit 2", "WA 0"},
      {"echo debug >&2; echo points 7.5 nearly >&2; exit 7", "AC 7.5"},
      {"echo points 0 >&2; exit 7", "WA 0"},
      {"echo 'partially correct (25) so-so' >&2; exit 25", "AC 5"},
      {"echo 'partially correct (1)' >&2; exit 1", "AC 0.2"},
      {"echo 'partially correct (0)' >&2; exit 0", "WA 0"},
      {"echo 'wrong answer partially correct (1)' >&2; exit 1", "WA 0"},
  }));
  CHECK(earned(Protocol::Testlib, body, up_to_20) == expected);
}

TEST_CASE("part of the points is a wrong answer only where a test is all or nothing") {
  const std::string gives_points = "echo points $(cat $2) >&2; exit 7";
  CHECK(earned(Protocol::Testlib, gives_points, {}, "9") == "WA 0");
  CHECK(earned(Protocol::Testlib, gives_points, {}, "10") == "AC 0");
  CHECK(earned(Protocol::Testlib, gives_points, {ScoreSource::Share, 20}, "10") == "AC 2");
  CHECK(earned(Protocol::Cms, "echo 0.5") == "WA 0");
  CHECK(earned(Protocol::Cms, "echo 0.5", up_to_20) == "AC 10");
  CHECK(earned(Protocol::Cms, "echo 0.0", up_to_20) == "WA 0");
}

TEST_CASE("a checker that breaks its protocol gives no verdict") {
  using testing::has;
  CHECK_THROWS_WITH(earned(Protocol::Testlib, "echo FAIL bad answer >&2; exit 3"),
                    has("status 3") && has("FAIL bad answer"));
  CHECK_THROWS_WITH(earned(Protocol::Testlib, "echo points 21 >&2; exit 7", up_to_20),
                    has("from 0 to 20"));
  CHECK_THROWS_WITH(earned(Protocol::Cms, "echo 2"), has("'2' on standard output"));
  CHECK_THROWS_WITH(earned(Protocol::Cms, "echo 1; exit 1"), has("status 1"));
}

TEST_CASE("a legacy score counts as it is written, even below zero") {
  const std::string body = "echo -2.5 > $3score.txt; exit 42";
  CHECK(earned(Protocol::Icpc, body, {ScoreSource::Validator, 1, true}) == "AC -2.5");
  CHECK(earned(Protocol::Icpc, body, {ScoreSource::Optional, 1, true}) == "AC -2.5");
  CHECK_THROWS_WITH(checked_by({scripted(Protocol::Icpc, body)}, "", up_to_20, false),
                    testing::has("the score -2.5"));
}

TEST_CASE("a malformed score is a fault only where it would count") {
  const std::string empty_score = ": > $3score.txt; exit ";
  CHECK(earned(Protocol::Icpc, empty_score + "42") == "AC 0");
  CHECK(earned(Protocol::Icpc, empty_score + "43", {ScoreSource::Validator, 1}) == "WA 0");
  CHECK_THROWS_WITH(earned(Protocol::Icpc, empty_score + "42", up_to_20),
                    testing::has("'' in score.txt"));
  CHECK_THROWS_WITH(earned(Protocol::Icpc, "echo 5 > $3score.txt; exit 42", {ScoreSource::UpTo, 0}),
                    testing::has("from 0 to 0"));
}

TEST_CASE("an output must pass every validator") {
  const Validator lenient = scripted(Protocol::Icpc, "exit 42");
  const Validator strict = scripted(Protocol::Testlib, "cmp $2 $3");
  CHECK(checked_by({lenient, strict}, "10").verdict == Verdict::Accepted);
  CHECK(checked_by({lenient, strict}, "11").verdict == Verdict::WrongAnswer);
  CHECK(checked_by({strict, lenient}, "11").verdict == Verdict::WrongAnswer);
}

TEST_CASE("one validator's fault shows, whatever the others say before or after it") {
  const auto [faulty, other, message] = GENERATE(table<std::string, std::string, std::string>({
      {"exit 1", "exit 43", "status 1"},
      {"echo x > $3score.txt; exit 42", "echo 1 > $3score.txt; exit 42", "'x' in score.txt"},
  }));
  const Validator bad = scripted(Protocol::Icpc, faulty);
  const Validator good = scripted(Protocol::Icpc, other);
  CHECK_THROWS_WITH(checked_by({bad, good}, "", up_to_20), testing::has(message));
  CHECK_THROWS_WITH(checked_by({good, bad}, "", up_to_20), testing::has(message));
}

TEST_CASE("a feedback file may be a link, but only to another in its folder") {
  const auto linked = [](const std::string& name, const std::string& target, int status) {
    const std::string body =
        fmt::format("echo 5 > $3real; ln -s {} $3{}; exit {}", target, name, status);
    return checked_by({scripted(Protocol::Icpc, body)}, "", up_to_20);
  };
  CHECK(linked("judgemessage.txt", "real", 43).judge_message == "5\n");
  CHECK(linked("teammessage.txt", "$3real", 43).team_message == "5");
  CHECK(linked("judgeimage.png", "real", 43).picture.has_value());
  CHECK(linked("score.txt", "real", 42).score == 5);
  for (const std::string name : {"judgemessage.txt", "teammessage.txt", "score.txt",
                                 "score_multiplier.txt", "nextpass.in", "teamimage.svg"}) {
    CHECK_THROWS_WITH(linked(name, "$2", 43), testing::has(name + " a link that leads to no file"));
  }
}

TEST_CASE("the messages for the jury and for the team are kept apart") {
  const TestResult result =
      checked_by({scripted(Protocol::Icpc, "echo close > $3teammessage.txt; exit 43")}, "");
  CHECK(result.message == "close");
  CHECK(result.team_message == "close");
  CHECK(result.judge_message.empty());
}

TEST_CASE("the sources tell stock testlib from a copy that exits with 42 and 43") {
  for (const Protocol stated : {Protocol::Icpc, Protocol::Any}) {
    CHECK(earned(stated, "#include <testlib.h> 0.9.42 and 0.9.43\n[ $(cat $2) = 5 ]") == "AC 0");
    CHECK(earned(stated, "#include <testlib.h>\n[ $(cat) = 5 ] && exit 42; exit 43") == "AC 0");
    CHECK(earned(stated, "# ported from testlib.h\nexit $((42 + ($(cat) != 5)))") == "AC 0");
  }
}

TEST_CASE("an input validator accepts with 0 only if it is loose or uses testlib") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  Package package = load_package(problem.path("problem"));
  const Host host({});
  const auto accepts = [&](Protocol protocol, const std::string& body) {
    package.input_validators = {scripted(protocol, body)};
    const TestCase test{.input = Data("1"), .files = {{"more", Data("42")}}};
    return Jury(host, package).validate(test).value_or_throw().validity == Validity::Valid;
  };
  CHECK_FALSE(accepts(Protocol::Icpc, "exit 0"));
  CHECK(accepts(Protocol::Icpc, "exit $(cat more)"));
  CHECK(accepts(Protocol::Icpc, "#include <testlib.h>\nexit 0"));
  CHECK_FALSE(accepts(Protocol::Icpc, "#include <testlib.h>\nexit 3"));
  CHECK(accepts(Protocol::Icpc, "# include \"../testlib.h\"\nexit 0"));
  CHECK(accepts(Protocol::Icpc, "exit 0\nimport testlib.*;"));
  CHECK(accepts(Protocol::Icpc, "exit 0\nuses testlib;"));
  CHECK_FALSE(accepts(Protocol::Icpc, "#include \"contestlib.h\"\nexit 0"));
  CHECK_FALSE(accepts(Protocol::Icpc, "exit 0\nimport testlib_utils"));
  CHECK(accepts(Protocol::Any, "exit 0"));
  CHECK(accepts(Protocol::Any, "exit 42"));
}

}  // namespace
}  // namespace joink::judge
