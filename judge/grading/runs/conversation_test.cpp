// These tests judge interactive and multi-pass problems whose programs are lines of shell.
#include "judge/grading/runs/conversation.hpp"

#include "common/testing/testing.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {
namespace {

using namespace std::string_literals;
using testing::has;

// The one test has the input 21 and the answer 42.
struct Match {
  Metadata metadata{.interactive = true};
  std::vector<std::string> validators;
  Protocol protocol = Protocol::Icpc;
  RunLimits limits{.time = Seconds(0.2)};

  TestResult judge(const std::string& submission, const TestScoring& scoring = {}) const {
    const Host host({});
    const auto script = [&](const std::string& body) {
      return compile(host, {.files = {{"s", {"#!/bin/sh\n" + body, true}}}, .entry = "s"}).program;
    };
    CompiledValidators compiled;
    for (const std::string& body : validators) compiled.push_back({"v", protocol, script(body)});
    const Program program = script(submission);
    SubmissionWorker worker(host, program, limits);
    return OutputValidator(host, metadata, compiled)
        .judge(worker, {Data("21\n"), Data("42\n")}, scoring);
  }

  std::string verdict(const std::string& submission) const {
    return std::string(verdict_names[judge(submission).verdict]);
  }
};

constexpr const char* asks = R"sh(cat $1; read -r said; [ "$said" = 42 ] && exit 42; exit 43)sh";
constexpr const char* doubles = "read -r n; echo $((2 * n))";

TEST_CASE("the side that ended first decides the verdict") {
  const auto [submission, verdict] = GENERATE(table<std::string, std::string>({
      {doubles, "AC"},
      {"echo 42", "AC"},
      {doubles + "; cat; head -c 200000 /dev/zero"s, "AC"},
      {"read -r n < /dev/stdin; echo $((2 * n)) > /dev/stdout", "AC"},
      {"read -r n", "WA"},
      {"echo 0; exit 3", "WA"},
      {"echo 0; cat; exit 3", "WA"},
      {"echo 0; while :; do :; done", "WA"},
      {"echo 0; yes", "WA"},
      {"read -r n; exit 3", "RTE"},
      {doubles + "; exit 3"s, "RTE"},
      {doubles + "; cat; exit 3"s, "RTE"},
      {"while :; do :; done", "TLE"},
  }));
  INFO(submission);
  CHECK(Match{.validators = {asks}}.verdict(submission) == verdict);
}

TEST_CASE("a rejection counts as first even if the interactor is slow to work it out") {
  const std::string works = "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; ";
  CHECK(Match{.validators = {works + asks}}.verdict("echo 0; exit 3") == "WA");
  CHECK(Match{.validators = {works + asks}}.verdict("exit 3") == "RTE");
}

TEST_CASE("a wrong answer that comes after the time limit is too slow") {
  const Match match{.validators = {asks}, .limits = {.time = Seconds(0.2), .overrun = 20}};
  const std::string works_a_second = "(ulimit -t 1; while :; do :; done); ";
  CHECK(match.verdict(works_a_second + "echo 0") == "TLE");
  CHECK(match.verdict("echo 0; " + works_a_second) == "WA");
}

TEST_CASE("an interactor may go on writing after the submission has ended") {
  CHECK(Match{.validators = {"cat; head -c 200000 /dev/zero && exit 42"}}.verdict("") == "AC");
}

TEST_CASE("an interactor that fails is at fault, whatever the submission does") {
  const std::string submission = GENERATE("exit 3", "read -r n || exit 3", "sleep 30");
  CHECK_THROWS_WITH(Match{.validators = {"exit 1"}}.judge(submission), has("status 1"));
}

TEST_CASE("when both sides wait, the judge says so long before the deadline") {
  Match match{.validators = {asks}, .limits = {.time = Seconds(3600)}};
  const TestResult legacy = match.judge("read -r n; read -r more");
  CHECK(legacy.verdict == Verdict::TimeLimit);
  CHECK_THAT(legacy.message, has("flush"));
  CHECK(legacy.dialogue == "<21\n");
  match.metadata.policies.deadlock_verdict = Verdict::JudgeError;
  CHECK(match.verdict("read -r n; read -r more") == "JE");
}

TEST_CASE("only the submission's own sleep counts toward its deadline") {
  Match match{
      .metadata = {.policies = {.deadlock_verdict = Verdict::JudgeError}, .interactive = true},
      .validators = {asks}};
  CHECK(match.verdict("sleep 0.7; "s + doubles) == "AC");
  CHECK_THAT(match.judge("sleep 30").message, has("asleep at the deadline"));
  match.validators = {"sleep 2; "s + asks};
  CHECK(match.verdict(doubles) == "AC");
}

TEST_CASE("a failed test keeps its dialogue, or the two ends of a long one") {
  const Match match{.validators = {asks}};
  CHECK(match.judge(doubles).dialogue.empty());
  CHECK(match.judge("read -r n; echo no").dialogue == "<21\n>no\n");
  const std::string dialogue =
      Match{.validators = {"cat > /dev/null; exit 43"}}.judge("seq 9999").dialogue;
  CHECK(dialogue.starts_with(">1\n>2\n"));
  CHECK(dialogue.ends_with(">9998\n>9999\n"));
  CHECK_THAT(dialogue, has("\n...\n>"));
  CHECK(dialogue.size() < 2 * TestResult::max_excerpt);
}

TEST_CASE("of a dialogue with very many turns only the start is recorded") {
  const Match match{.validators = {"for i in $(seq 11000); do echo $i; read -r n; done; exit 43"},
                    .limits = {.time = Seconds(30)}};
  const TestResult result = match.judge("while read -r n; do echo $n; done");
  CHECK(result.verdict == Verdict::WrongAnswer);
  CHECK(result.dialogue.starts_with("<1\n>1\n<2\n"));
  CHECK(result.dialogue.ends_with("\n...\n"));
}

TEST_CASE("a submission sees neither the interactor nor its files") {
  const Match match{
      .validators = {"echo ready; read -r said; echo $said > $3judgemessage.txt; exit 42"}};
  const std::string look =
      "read -r n; trap : TERM; kill 0; kill -9 -1; set -- /proc/[0-9]*; echo $# $(ls /scratch "
      "/program)";
  CHECK(match.judge(look).message == "2 /program: s /scratch:");
}

TEST_CASE("a testlib interactor leaves the output that the checker judges") {
  const Match match{.validators = {"cat $1; read -r word n; echo $n > $2; [ $word = is ]",
                                   "cmp $2 $3 || exit 1; echo points 3 >&2; exit 7"},
                    .protocol = Protocol::Testlib};
  CHECK(match.judge("echo is 42", {ScoreSource::UpTo, 5}).score == 3);
  CHECK(match.verdict("echo is 41") == "WA");
  CHECK(match.verdict("echo was 42") == "WA");
}

// This validator wants 21 doubled in each pass, and counts the passes in its feedback folder.
std::string asking_for_passes(int passes, bool interactive) {
  return fmt::format(R"sh({}; read -r said; [ "$said" = $((2 * $(cat $1))) ] || exit 43
    echo $said >> $3judgemessage.txt
    [ $(wc -l < $3judgemessage.txt) = {} ] || echo $said > $3nextpass.in; exit 42)sh",
                     interactive ? "cat $1" : ":", passes);
}

TEST_CASE("each pass gets the validator's next input, and only the validator remembers") {
  const bool interactive = GENERATE(false, true);
  const Match match{.metadata = {.interactive = interactive, .passes = 3},
                    .validators = {asking_for_passes(3, interactive)}};
  const TestResult right = match.judge("mkdir note && "s + doubles);
  CHECK(right.verdict == Verdict::Accepted);
  CHECK(right.judge_message == "42\n84\n168\n");
  const TestResult wrong = match.judge("read -r n; echo 42");
  CHECK(wrong.verdict == Verdict::WrongAnswer);
  CHECK(wrong.message.starts_with("in pass 2"));
  CHECK(wrong.dialogue == (interactive ? "<21\n>42\n---\n<42\n>42\n" : ""));
}

TEST_CASE("a validator may ask neither for too many passes nor for one after a rejection") {
  Match match{.metadata = {.passes = 2}, .validators = {asking_for_passes(3, false)}};
  CHECK_THROWS_WITH(match.judge(doubles), has("only 2 passes"));
  match.validators = {"ln -s $1 $3nextpass.in; exit 42"};
  CHECK_THROWS_WITH(match.judge(doubles), has("made nextpass.in a link"));
  match.validators = {": > $3nextpass.in; exit 43"};
  CHECK_THROWS_WITH(match.judge(doubles), has("did not accept"));
}

TEST_CASE("flooding an interactor is the submission's fault, and no other failure of it is") {
  Match match{.validators = {"read -r said; exit 43"},
              .limits = {.time = Seconds(5), .output_mib = 1}};
  match.metadata.validator_limits.memory_mib = 8;
  CHECK(match.verdict("head -c 30000000 /dev/zero | tr '\\0' 1") == "OLE");
  match.validators = {"read -r said; head -c 30000000 /dev/zero | tail -n 1 > /dev/null; exit 43"};
  CHECK_THROWS_WITH(match.judge("echo 42"), has("the output validator failed: passed the memory"));
  match.validators = {"head -c 2000000 > /dev/null; exit 1"};
  CHECK_THROWS_WITH(match.judge("yes"), has("the output validator failed: exited with status 1"));
}

}  // namespace
}  // namespace joink::judge
