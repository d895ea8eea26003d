// Each of these packages is sound by the letter of the format, though few are written that way.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using Files = std::map<std::string, std::string>;

TEST_CASE("an unusual but valid package verifies") {
  const std::string rules = "submissions/submissions.yaml";
  const std::string crash = "submissions/run_time_error/crash.sh";
  const std::string doubling = "read n; echo $((2 * n))";
  const auto [yaml, files] = GENERATE_COPY(table<std::string, Files>({
      {"languages: [bash]", {{"input_validators/v/run", "exit 42"}}},
      {"", {{"submissions/no_output/a.sh", doubling}, {rules, "no_output: {permitted: [AC]}"}}},
      {"",
       {{"data/secret/testdata.in", "4\n"},
        {"data/secret/testdata.ans", "8.1\n"},
        {"data/secret/testdata.yaml", "output_validator_args: [float_tolerance, '1']"},
        {"submissions/wrong_answer/a.sh", "read n; echo $((2 * n)).5"}}},
      {"",
       {{"data/secret/2.in", "1\n"},
        {"data/secret/2.ans", "2\n"},
        {"data/secret/2.yaml", "output_validator_args: [case_sensitive]"}}},
      {"",
       {{"input_validators/flags/run", "exit $1"},
        {"input_validators/other/run", "exit $((42 + $#))"},
        {"data/secret/test_group.yaml", "input_validator_args: {flags: ['42']}"}}},
      {"type: interactive",
       {{"output_validator/run", "echo 1; read n; echo \"got $n.\" > $3/judgemessage.txt; exit 42"},
        {crash, "exit 1"},
        {rules, "run_time_error: {message: \"got .\\n\"}"}}},
      {"type: multi-pass",
       {{"output_validator/run",
         "[ $(cat $1) = 9 ] || { echo 9 > $3/nextpass.in; echo first > $3/judgemessage.txt; }; "
         "exit 42"},
        {crash, "read n; [ $n != 9 ]"},
        {rules, "run_time_error: {message: first}"}}},
      {"allow_file_writing: true",
       {{"data/secret/1.files/given", std::string(2'000'000, 'x')},
        {"submissions/accepted/crumbs/main.sh",
         "for i in {1..600}; do echo > $i; done; " + doubling},
        {"submissions/rejected/edits.sh",
         "rm given; head -c 700000 /dev/zero | tee given > more; " + doubling}}},
      {"type: scoring",
       {{"output_validator/run", "echo 0.0000004 > $3/score.txt; exit 42"},
        {rules, "accepted: {score: [0.0000003, 0.0000005]}"}}},
  }));
  const testing::Problem problem(
      "problem_format_version: 2025-09\nlimits: {time_limit: 5, output: 1}\n" + yaml);
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right.sh");
  for (const auto& [name, bytes] : files) problem.write("problem/" + name, bytes);
  const auto verified = problem.verify();
  CHECK_THAT(verified.out + verified.err, testing::has("No surprises") && !testing::has("skipped"));
  if (yaml == "type: scoring") CHECK_THAT(verified.out, testing::has("4e-07/100"));
}

TEST_CASE("a legacy group that is never reached is not held to its range") {
  const testing::Problem problem("type: scoring");
  problem.add_test("secret/a/1", 1);
  problem.add_test("secret/b/1", 2);
  problem.write("problem/data/testdata.yaml",
                "{accept_score: -2, reject_score: -9, range: -99 -1}");
  problem.solution("problem/submissions/accepted/right");
  problem.solution("problem/submissions/wrong_answer/wrong", "n=0");
  CHECK_THAT(problem.verify().out, testing::has("No surprises"));
}

}  // namespace
}  // namespace joink::judge
