// Few packages are written as these are, but the letter of the format says what to make of them.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using Files = std::map<std::string, std::string>;

TEST_CASE("an unusual but valid package verifies") {
  const std::string rules = "submissions/submissions.yaml";
  const std::string crash = "submissions/run_time_error/crash.sh";
  const std::string doubling = "read n; echo $((2 * n))";
  const std::string long_name(200, 'k');
  const auto [yaml, files] = GENERATE_COPY(table<std::string, Files>({
      {"languages: [bash]", {{"input_validators/v/run", "exit 42"}}},
      {"", {{"submissions/no_output/a.sh", doubling}, {rules, "no_output: {permitted: [AC]}"}}},
      {"", {{"submissions/no_output/a.sh", doubling}, {rules, "'*/a.sh': {required: [AC]}"}}},
      {"", {{"data/secret/old.c++/2.in", "2\n"}, {"data/secret/old.c++/2.ans", "3\n"}}},
      {"type: scoring\nname: Half",
       {{"output_validator/run", "echo 0.5 > $3/score.txt; exit 42"},
        {"data/secret/1.files/testdata.yaml", "scoring: abc"},
        {rules, "accepted: {score: 0.5}"}}},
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
      {"",
       {{"output_validator/run", R"(printf '  two\n\n' > $3/judgemessage.txt; exit 42)"},
        {rules, R"(accepted: {message: "  two\n\n"})"}}},
      {"",
       {{"include/default/factor", "2"},
        {"submissions/accepted/ready.sh", "#!/bin/sh\nread n; echo $(($(cat factor) * n))"}}},
      {"",
       {{"input_validators/testlib.h", "#include \"testlib.h\""},
        {"input_validators/v.sh", "read n; [ $n = 1 ] && exit 42; exit 0"},
        {"data/invalid_input/1.in", "2\n"}}},
      {"",
       {{"submissions/accepted/two/Main.py", "two = 2"},
        {"submissions/accepted/two/main.py", "import Main\nprint(Main.two)"}}},
      {"",
       {{"include/default/lib.py", "two = 2"},
        {"include/python3/.gitkeep", ""},
        {"submissions/accepted/a.py", "import lib\nprint(lib.two)"}}},
      {"",
       {{"input_validators/common.h", "#include \"testlib.h\""},
        {"input_validators/v.sh", "read n; [ $n = 1 ] && exit 42; exit 0"},
        {"data/invalid_input/1.in", "2\n"}}},
      {"type: [scoring]",
       {{"output_validator/run", "echo 20000000000 > $3/score.txt; exit 42"},
        {"data/secret/test_group.yaml", "max_score: unbounded"},
        {rules, "accepted: {score: 20000000000}"}}},
      {"type: scoring",
       {{"output_validator/run", "echo 0.0000004 > $3/score.txt; exit 42"},
        {rules, "accepted: {score: [0.0000003, 0.0000005]}"}}},
      {"",
       {{"submissions/accepted/folder/a.c", "#include <cstdio>\nint main() { std::puts(\"2\"); }"},
        {"submissions/accepted/text/a.txt", "print(2)"},
        {rules, "{accepted/folder: {language: cpp}, accepted/text: {language: python3}}"}}},
      {"",
       {{"include/c/main.c",
         "int f(), printf(const char*, ...); int main() { printf(\"%d\", f()); }"},
        {"submissions/accepted/a.cc", "int f() { return 2; }"},
        {rules, "accepted/a.cc: {language: c}"}}},
      {"",
       {{"submissions/accepted/a.sh", doubling},
        {"submissions/accepted/bash/main.sh", doubling},
        {"submissions/accepted/python/main.py", "print(0)"},
        {"submissions/accepted/python/start.py", "print(2)"},
        {rules, "accepted/*: {entrypoint: start.py}"}}},
      {"constants: {" + long_name + ": {value: 0, " + long_name + ": 2}}",
       {{"submissions/accepted/a.sh", "echo {{" + long_name + "." + long_name + "}}"}}},
      {"",
       {{"output_validator/status.h", "#define STATUS 42"},
        {"output_validator/src/v.c", "#include \"../status.h\"\nint main() { return STATUS; }"}}},
      {"", {{"output_validator/unused.h", ""}, {"output_validator/v/run", "exit 42"}}},
      {"",
       {{"data/secret/1.files/right.sh/inner", ""},
        {"data/secret/1.files/lib", "2"},
        {"submissions/accepted/a/main.sh", "cat lib right.sh/inner"},
        {"submissions/accepted/a/lib/own", ""}}},
      {"",
       {{"data/secret/1.files/n", "2"},
        {"data/secret/1.files/module.py", "two = 2"},
        {"include/default/n", "0"},
        {"input_validators/v/run", "#!/bin/sh\ngrep -qx 2 $(dirname $0)/n && exit 42"},
        {"submissions/accepted/a.py", "print(open(__file__[:-4] + 'n').read())"},
        {"submissions/accepted/b.py", "import module\nprint(module.two)"},
        {"submissions/accepted/c.c",
         "#include <stdio.h>\nint main() { puts(fopen(\"a.out\", \"r\") ? \"2\" : \"0\"); }"}}},
      {"",
       {{"include/default/old.py", "print 'unused'"},
        {"submissions/accepted/a.py", "print(2)"},
        {"submissions/accepted/folder/a.py", "print(2)"}}},
  }));
  const testing::Problem problem(
      "problem_format_version: 2025-09\nlimits: {time_limit: 5, output: 1}\n" + yaml);
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right.sh");
  for (const auto& [name, bytes] : files) {
    const auto path = problem.write("problem/" + name, bytes);
    if (bytes.starts_with("#!")) permissions(path, std::filesystem::perms(0755));
  }
  const auto verified = problem.verify();
  CHECK_THAT(verified.out + verified.err, testing::has("No surprises") && !testing::has("skipped"));
  if (yaml == "type: scoring") CHECK_THAT(verified.out, testing::has("4e-07/100"));
}

TEST_CASE("what the format forbids is named, if it could change a verdict") {
  const std::string current = "problem_format_version: 2025-09\n";
  const std::string rules = "submissions/submissions.yaml";
  const auto [yaml, files, message] = GENERATE_COPY(table<std::string, Files, std::string>({
      {current, {{"data/secret/01.yaml", "args: [a]"}}, "01.yaml: it has no .in file"},
      {current, {{"data/secret/test_group.yml", "args: [a]"}}, "only .yaml files are read"},
      {"",
       {{"data/testdata.yaml", "grading: custom"}, {"graders/g.sh", "echo AC 0"}},
       "only a scoring problem may have one"},
      {current + "type: interactive",
       {{"output_validator/run", "echo 1; exit 42"}, {"data/secret/2.in", "2\n"}},
       "2.in: it has no .ans file, so the validator gets an empty one (1 of 2 tests)"},
      {current,
       {{"output_validator/run", "cmp -s - $2 && exit 42; exit 43"},
        {"data/valid_output/1.in", "1\n"},
        {"data/valid_output/1.ans", "2\n"},
        {"data/valid_output/1.out", "2\r\n"}},
       "the checker rejects its .out file"},
      {current,
       {{rules, "rejected: {required: [RTE]}"},
        {"submissions/rejected/a.sh", "echo 0 # @EXPECTED_RESULTS@: WRONG-ANSWER"}},
       "1 surprise."},
      {current,
       {{rules, "accepted: {use_for_time_limit: false}"}},
       "no submission gives one, so the limit is 10 s"},
      {current + "type: scoring",
       {{"output_validator/run", "grep -q 02 && echo nan > $3/score.txt; exit 42"},
        {"data/valid_output/1.in", "1\n"},
        {"data/valid_output/1.ans", "2\n"},
        {"data/valid_output/1.out", "02\n"}},
       "FAIL valid outputs pass the checker"},
      {"validation: custom",
       {{"output_validators/run/run", "exit 43"}, {"output_validators/b/run", "exit 42"}},
       "right.sh: expected only AC"},
      {current,
       {{"include/default/lib.py", ""}, {"submissions/wrong_answer/s/sol.lua", "print(2)"}},
       "wrong_answer/s: skipped"},
      {current,
       {{rules, "accepted: {use_for_time_limit: false}"},
        {"submissions/other/a.sh", "echo 2 # @EXPECTED_RESULTS@: CORRECT"}},
       "so the limit is 10 s"},
      {"{type: scoring, validation: custom score}",
       {{"output_validators/v/run", "echo 3.14159265 > $3/score.txt; exit 42"},
        {"data/testdata.yaml", "range: 0 3.14159265"},
        {"submissions/partially_accepted/a.sh", "echo 2"}},
       "expected some of the points"},
      {current,
       {{rules, "{accepted/right.sh: {language: c}, accepted/*: {language: bash}}"}},
       "gives it both 'c' and 'bash'"},
      {current, {{"data/secret/1.files", "../files"}}, "1.files: it is ignored"},
      {current, {{"submissions/submission.yaml", ""}}, "it is not called submissions.yaml"},
      {"limits: {output: 24576}", {}, "the output limit is lowered to our most, 1024 MiB"},
      {"validation: custom",
       {{"output_validators/v/run", "exit 42"}, {"output_validators/v.ctd.template", "EOF"}},
       "v.ctd.template: it is ignored"},
      {current,
       {{"submissions/accepted/sleepy.sh", "sleep 6; echo 2"}},
       "accepted/sleepy.sh: expected only AC, but secret/1 is TLE"},
      {current, {{"output_validator", "../checker"}}, "it is ignored, since it is not a folder"},
      {current + "type: scoring",
       {{"static_validator/run", "exit 42"},
        {"data/sample/test_group.yaml", "static_validation_score: 10"}},
       "earns no points outside secret"},
      {current + "constants: {" + std::string(201, 'k') + ": 1}", {}, "at most 200 bytes"},
      {current,
       {{"submissions/accepted/a.py", "print(2)"}, {rules, "accepted: {entrypoint: start.py}"}},
       "does not have the entry point 'start.py'"},
  }));
  const testing::Problem problem(yaml);
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right.sh");
  for (const auto& [name, bytes] : files) problem.write("problem/" + name, bytes);
  const auto verified = problem.verify();
  CHECK_THAT(verified.out + verified.err, testing::has(message));
}

TEST_CASE("a pattern matches a static test only through its group") {
  const testing::Problem problem("{problem_format_version: 2025-09, limits: {time_limit: 5}}");
  problem.add_test("secret/static-1", 1);
  problem.write("problem/data/secret/test_group.yaml", "static_validation_score: pass-fail");
  problem.write("problem/static_validator/run", "[ -e right.sh ] && exit 42; exit 43");
  problem.solution("problem/submissions/accepted/right.sh");
  problem.solution("problem/submissions/other/a.sh");
  const auto verified = [&](const std::string& rules) {
    problem.write("problem/submissions/submissions.yaml", "other: {" + rules + "}");
    return problem.verify().out;
  };
  CHECK_THAT(verified("secret/*: {permitted: [AC]}, sec*: {required: [WA]}"),
             testing::has("No surprises"));
  CHECK_THAT(verified("secret/*static*: {required: [WA]}"), testing::has("no test gave that"));
}

TEST_CASE("a header among the submissions is named, unless one of them includes it") {
  const testing::Problem problem("limits: {time_limit: 5}");
  problem.add_test("secret/1", 1);
  problem.write("problem/submissions/accepted/a.c", "#include \"used.h\"");
  problem.write("problem/submissions/accepted/used.h",
                "int puts(const char*); int main() { puts(\"2\"); }");
  problem.write("problem/submissions/accepted/idle.h", "");
  problem.write("problem/submissions/accepted/README.md", "");
  CHECK_THAT(problem.verify().err, testing::has("idle.h: it is not run") &&
                                       !testing::has("used.h") && !testing::has("a.c") &&
                                       !testing::has("README"));
}

TEST_CASE("a link that leads nowhere is named") {
  const std::string link =
      GENERATE("output_validator", "data/sample", "data/secret/big", "data/secret/test_group.yaml",
               "data/secret/1.files/a.in", "include/c/a.h");
  const testing::Problem problem("problem_format_version: 2025-09");
  problem.add_test("secret/1", 1);
  const std::filesystem::path path = problem.path("problem/" + link);
  create_directories(path.parent_path());
  create_symlink("nowhere", path);
  CHECK_THAT(problem.judge({problem.solution("mine")}).err,
             testing::has(link + ": it is a link that leads nowhere") &&
                 testing::has("so the limit is 10 s"));
}

TEST_CASE("a language with a library has its own included files, and must be allowed") {
  const std::string yaml = "problem_format_version: 2025-09\nlimits: {time_limit: 5}\n";
  const testing::Problem problem(yaml);
  problem.add_test("secret/1", 1);
  problem.write("problem/submissions/accepted/a.c", "#include \"answer.h\"");
  problem.write("problem/submissions/submissions.yaml", "accepted/a.c: {language: cgmp}");
  problem.write("problem/include/c/answer.h", "#error");
  problem.write("problem/include/default/answer.h",
                "#include <gmp.h>\nint main() { gmp_printf(\"2\"); }");
  CHECK_THAT(problem.verify().out, testing::has("No surprises"));
  problem.write("problem/problem.yaml", yaml + "languages: [c]");
  CHECK_THAT(problem.verify().out, testing::has("may be solved only in c"));
}

TEST_CASE("where only Python 3 is allowed, Python 2's syntax is a mistake in it") {
  const testing::Problem problem("{problem_format_version: 2025-09, languages: [python3]}");
  problem.add_test("secret/1", 1);
  CHECK_THAT(problem.judge({problem.write("a.py", "print 2")}).out, testing::has("SyntaxError"));
}

TEST_CASE("a later format's scoring key in a legacy package names the version that it needs") {
  const testing::Problem problem("type: scoring");
  problem.add_test("secret/1", 1);
  problem.write("problem/data/secret/testdata.yaml", "max_score: 10");
  CHECK_THAT(problem.verify().err, testing::has("lacks 'problem_format_version: 2025-09'"));
}

TEST_CASE("a score beside the rejection of an invalid output is a fault") {
  const testing::Problem problem("problem_format_version: 2025-09");
  problem.add_test("secret/1", 1);
  problem.add_test("invalid_output/1", 1);
  problem.write("problem/data/invalid_output/1.out", "3\n");
  problem.write("problem/output_validator/run",
                "echo 1 > $3/score.txt; cmp -s - $2 && exit 42; exit 43");
  problem.solution("problem/submissions/accepted/right");
  CHECK(problem.verify().status == 0);
  problem.write("problem/problem.yaml", "{problem_format_version: 2025-09, type: scoring}");
  CHECK_THAT(problem.verify().out, testing::has("gave a score to an output that it rejected"));
}

TEST_CASE("a legacy group may have a name that ends in .files") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.add_test("secret/1.files/2", 2);
  CHECK_THAT(problem.verify().out, testing::has("2 tests"));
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
