#include "judge/package/load.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/model/excerpt.hpp"
#include "judge/package/model/package.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

using testing::has;
using Words = std::vector<std::string>;

constexpr const char* modern = "problem_format_version: 2025-09\n";

Package load(const testing::Problem& problem, const std::vector<Glob>& only = {}) {
  const Package package = load_package(problem.path("problem"));
  return only.empty() ? package : excerpt_of(package, only);
}

Words names_in(const Package& package) {
  Words names;
  for (const Test& test : package.tests) names.push_back(test.name);
  return names;
}

TEST_CASE("tests come in the order of their names, and patterns choose among them") {
  const testing::Problem problem;
  for (const char* name : {"secret/b/1", "secret/a-2", "secret/a", "sample/z", "invalid_input/x"}) {
    problem.add_test(name, 1);
  }
  CHECK(names_in(load(problem)) == Words{"sample/z", "secret/a", "secret/a-2", "secret/b/1"});
  CHECK(names_in(load(problem, {Glob("{sample,*/b}/", {})})) == Words{"sample/z", "secret/b/1"});
  CHECK_THAT(problem.judge({"s", "--test=secret/[ab]"}).err, has("no test matches 'secret/[ab]'"));
}

TEST_CASE("limits and arguments are read in both formats, however the file was saved") {
  const std::string yaml =
      "name: {de: Zwei, en: Two}\r\nlimits:\r\n  time_limit: 1.5\r\n  memory: 64\r\n"
      "constants: {eps: 0.5}\r\n";
  const testing::Problem problem("\xEF\xBB\xBF" + (modern + yaml));
  problem.add_test("secret/group/deeper/1", 1);
  problem.write("problem/data/secret/test_group.yaml",
                "output_validator_args: [float_tolerance, '{{eps}}']");
  problem.write("problem/data/secret/group/test_group.yaml",
                "input_validator_args: {v: [--small]}");
  problem.write("problem/input_validators/v.cpp", "");
  problem.write("problem/data/secret/group/deeper/1.yaml", "description: why\nargs: [a b]");
  const Package package = load(problem);
  CHECK(package.warnings.empty());
  CHECK(package.metadata.name == "Two");
  CHECK((package.metadata.limits.time == Seconds(1.5) && package.metadata.limits.memory_mib == 64));
  const Test& test = package.tests.at(0);
  CHECK((test.group == "secret/group" && test.description == "why"));
  CHECK(test.arguments->submission == Words{"a b"});
  CHECK(test.arguments->for_input_validator("v.cpp") == Words{"--small"});
  CHECK(test.arguments->for_input_validator("other").empty());
  CHECK(comparison_for(package.metadata, *test.arguments).absolute_tolerance == 0.5);
}

TEST_CASE("DOMjudge's files give the time limit") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("problem/domjudge-problem.ini", "name = x\r\ntimelimit='3'\r\n");
  CHECK(load(problem).metadata.limits.time == Seconds(3));
  problem.write("problem/.timelimit", "2.5\n");
  CHECK(load(problem).metadata.limits.time == Seconds(2.5));
  problem.write("problem/.timelimit", "soon\n");
  CHECK_THROWS_WITH(load(problem),
                    has(".timelimit: expected a time limit in seconds, found 'soon'"));
}

TEST_CASE("the oddities of published packages earn warnings") {
  const testing::Problem problem(
      "name: Steed 2: Cruise\noutput_validator_flags: case_sensitive\nlimit: 1\n");
  problem.add_test("secret/1", 1);
  const Package package = load(problem);
  CHECK(package.metadata.name == "Steed 2: Cruise");
  CHECK(package.metadata.validator_flags == Words{"case_sensitive"});
  REQUIRE(package.warnings.size() == 3);
  CHECK_THAT(package.warnings[1], has("problem.yaml:3:1: ") && has("did you mean 'limits'"));
}

TEST_CASE("what is wrong or not supported is refused by name") {
  const auto [file, bytes, message] = GENERATE(table<std::string, std::string, std::string>({
      {"problem.yaml", "type: [scoring, quiz]", "1:1: expected pass-fail, scoring, "},
      {"problem.yaml", "problem_format_version: 2099-01", "expected legacy or 2025-09"},
      {"problem.yaml", "validation: custom", "there is no validator here"},
      {"problem.yaml", "limits: {time_limit: 0}", "expected a number from 0.001 to 3600"},
      {"problem.yaml", "\nvalidator_flags: fuzzy",
       "problem.yaml:2:1: the default output validator has no flag"},
      {"problem.yaml", std::string(2'000'000, '#'), "larger than the limit"},
      {"problem.yaml", "name: " + std::string(500, '['), "problem.yaml:1"},
      {"data/testdata.yaml", "grading: custom", "graders: a group has 'grading: custom'"},
      {"data/secret/2.in", "", "2.in: it has no .ans file"},
      {"data/secret/2.in.part00", "", "files in parts are not supported"},
      {"data/testdata.yaml", "range: 0 lots", "expected two numbers"},
  }));
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("problem/" + file, bytes);
  CHECK_THROWS_WITH(load(problem), has(message));
}

TEST_CASE("what a package says in vain is named in a warning") {
  const std::string current = std::string(modern) + "type: scoring\n";
  const auto [yaml, file, bytes,
              message] = GENERATE_COPY(table<std::string, std::string, std::string, std::string>({
      {"grading: {objektive: min}", "x", "", "did you mean 'objective'"},
      {"grading: {objective: low}", "x", "", "neither min nor max"},
      {"grading: {objective: }", "x", "", "neither min nor max"},
      {"grading: default", "x", "", "grading is ignored"},
      {"type: scoring", "data/secret/empty/testdata.yaml", "", "this group has no tests"},
      {"", "include/python/given.py", "", "no language with this code"},
      {"limits: {time_multipliers: {ac: 3}}", "x", "", "unknown key 'ac'"},
      {"limits: {validation_passes: 3}", "x", "", "the problem is not multi-pass"},
      {"allow_file_writing: false", "x", "", "this is not enforced"},
      {"limits: {time_limit: 2}", ".timelimit", "5", ".timelimit: the time limit '5' is ignored"},
      {"", "domjudge-problem.ini", "special_compare = 'float'", "special_compare is ignored"},
      {"", "data/secret/1.yaml", "output_validater_args: []",
       "unknown key 'output_validater_args'"},
      {"", "data/secret/1.files/a b.md", "", "1.files/a b.md: it is ignored, since a name"},
      {"", "input_validators/v/in/a+b.h", "", "v/in/a+b.h: it is ignored, since a name"},
      {"", "data/secret/1 (copy).in", "", "1 (copy).in: it is ignored, since a name"},
      {"", "data/secret/-old/1.in", "", "-old: it is ignored"},
      {"", "data/secret/2.files/x", "", "2.files: it has no .in file"},
      {"", "data/testdata.yaml", "accept_score: 5", "lacks 'type: scoring'"},
      {"", "data/secret/testdata.yaml", "grader_flags: ignore_sample", "ignoring 'ignore_sample'"},
      {"", "data/testdata.yaml", "input_validator_flags: {name: v, flags: x}",
       "no input validator is named 'v'"},
      {"", "graders/grade.py", "", "no group has 'grading: custom'"},
      {"", "include/loose.h", "", "not in a language's folder"},
      {modern, "data/secret/test_group.yaml", "max_score: 5", "lacks 'type: scoring'"},
      {current, "data/sample/test_group.yaml", "max_score: 5", "only secret tests are scored"},
      {current, "data/secret/empty/test_group.yaml", "max_score: 5", "this group has no tests"},
      {current, "data/test_group.yaml",
       "output_validator_args: [float_tolerance, 1, float_tolerance, 2]", "given twice"},
  }));
  const testing::Problem problem(yaml);
  problem.add_test("secret/1", 1);
  problem.write("problem/" + file, bytes);
  const Package package = load(problem);
  CHECK(names_in(package) == Words{"secret/1"});
  REQUIRE(package.warnings.size() == 1);
  CHECK_THAT(package.warnings.front(), has(message));
}

TEST_CASE("2025-09 orders tests by their whole names, and the legacy format folder by folder") {
  const bool legacy = GENERATE(true, false);
  const testing::Problem problem(legacy ? "" : modern);
  for (const char* name : {"secret/big/1", "secret/big-1", "secret/big_1"}) {
    problem.add_test(name, 1);
  }
  CHECK(names_in(load(problem)).front() == (legacy ? "secret/big/1" : "secret/big-1"));
  CHECK(names_in(load(problem)).back() == "secret/big_1");
}

TEST_CASE("a package whose data is not generated yet names the command that makes it") {
  const testing::Problem problem;
  CHECK(open_package(problem.path("problem")).tests.empty());
  problem.write("problem/data/generator.sh", "");
  CHECK_THROWS_WITH(load(problem), has("problem/data && bash generator.sh"));
  problem.write("problem/generators/generators.yaml", "");
  problem.add_test("sample/1", 1);
  CHECK_THAT(load(problem).warnings.at(0), has("no secret tests") && has("joink-package build "));
}

TEST_CASE("each validator of a legacy package gets the headers and data beside it") {
  const testing::Problem problem("validation: custom");
  problem.add_test("secret/1", 1);
  for (const std::string name : {"a.cpp", "b/b.py", "testlib.h", "words.txt", "README.md"}) {
    problem.write("problem/output_validators/" + name, "");
  }
  const std::vector<Validator> validators = load(problem).output_validators;
  REQUIRE(validators.size() == 2);
  CHECK(validators[0].sources.files ==
        FileSet{{"a.cpp", {}}, {"testlib.h", {}}, {"words.txt", {}}});
  CHECK(validators[1].sources.files == FileSet{{"b.py", {}}});
}

TEST_CASE("the loose sources of one output validator stay together") {
  const auto [first, text, second, count] =
      GENERATE(table<std::string, std::string, std::string, std::size_t>({
          {"a.py", "import sys, b", "b.py", 1},
          {"a.py", "from b import x", "b.py", 1},
          {"a.py", "from x import b", "b.py", 2},
          {"a.cpp", "int main() {}", "b.cpp", 1},
      }));
  const testing::Problem problem("validation: custom");
  problem.add_test("secret/1", 1);
  problem.write("problem/output_validators/" + first, text);
  problem.write("problem/output_validators/" + second, "");
  problem.write("problem/output_validators/words.dat", "");
  const Package package = load(problem);
  REQUIRE(package.output_validators.size() == count);
  CHECK(package.output_validators.front().sources.files.contains("words.dat"));
  CHECK(package.warnings.size() == 2 - count);
}

TEST_CASE("a static validator without points is named where a group is not pass-fail") {
  const testing::Problem problem(std::string(modern) + "type: scoring");
  problem.add_test("secret/1", 1);
  problem.write("problem/data/secret/test_group.yaml", "static_validation_score: pass-fail");
  problem.script("problem/static_validator/run", "exit 42");
  CHECK_THAT(load(problem).warnings.at(0), has("counts as a test of 0 points"));
}

TEST_CASE("a program and a test's files may link to a folder") {
  const testing::Problem problem(modern);
  problem.add_test("secret/1", 1);
  problem.write("problem/shared/words", "");
  for (const std::string folder : {"problem/include/default", "problem/data/secret/1.files"}) {
    problem.write(folder + "/own", "");
    std::filesystem::create_directory_symlink(problem.path("problem/shared"),
                                              problem.path(folder + "/linked"));
  }
  const Package package = load(problem);
  CHECK(package.included.at("default").contains("linked/words"));
  CHECK(read_extra_files(package, package.tests.at(0)).contains("linked/words"));
  std::filesystem::create_directory_symlink(".", problem.path("problem/shared/loop"));
  CHECK_THROWS(load(problem));
}

TEST_CASE("a loop of links and a pattern that explodes are refused") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  std::filesystem::create_directory_symlink(".", problem.path("problem/data/secret/loop"));
  CHECK_THROWS_WITH(load(problem), has("more than 16 folders deep"));
  CHECK_THROWS_WITH(Glob("{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b}", {}), has("at most 256"));
  CHECK_THROWS_WITH(Glob("{a,{b}", {}), has("never closed"));
}

TEST_CASE("programs get test files with LF, and never with a byte-order mark or past the limit") {
  const testing::Problem problem;
  problem.add_test("secret/1", "a\r\nb\rc\r", "\xFF\xFEx");
  const Package package = load(problem);
  CHECK(read_test_file(package, package.tests[0], ".in").bytes() == "a\nb\rc\n");
  CHECK_THROWS_WITH(read_test_file(package, package.tests[0], ".ans"),
                    has("1.ans: it starts with the byte-order mark \\xFF\\xFE"));
  std::filesystem::resize_file(package.file(package.tests[0], ".in"), max_test_file_bytes + 1);
  CHECK_THROWS_WITH(read_test_file(package, package.tests[0], ".in"), has("limit of 1 GiB"));
}

}  // namespace
}  // namespace joink::judge
