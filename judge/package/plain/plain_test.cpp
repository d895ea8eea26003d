#include <fmt/ranges.h>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

using testing::has;

// Each file holds its own name.
testing::Scratch folder_of(const std::string& names) {
  testing::Scratch folder;
  for (const std::string& name : split_words(names)) folder.write(name, name);
  return folder;
}

std::string tests_in(const std::string& path, const std::vector<std::string>& programs = {}) {
  const Package package = open_package(path, programs);
  std::vector<std::string> tests;
  for (const Test& test : package.tests) {
    const TestCase files = load_test_case(package, test);
    tests.push_back(test.name + ":" + files.input.bytes() + ">" + files.answer.bytes());
  }
  return fmt::format("{}", fmt::join(tests, " "));
}

std::string saved(const std::string& name) {
  return R"({"name": ")" + name +
         R"(", "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": ")" + name +
         R"(", "output": "2"}, {"input": "3", "output": ""}]})";
}

TEST_CASE("a plain folder's inputs find their outputs, and nothing else is a test") {
  const auto [files, tests] = GENERATE(table<std::string, std::string>({
      {"10.in 10.out 2.in 2.ans 2.out", "secret/2:2.in>2.ans secret/10:10.in>10.out"},
      {"input1.txt expected_output1.txt", "secret/1:input1.txt>expected_output1.txt"},
      {"in/a.txt out/a.txt in/README.txt", "secret/a:in/a.txt>out/a.txt"},
      {"1/input.txt 1/output.txt", "secret/1:1/input.txt>1/output.txt"},
      {"1.IN.txt 1.OUT.txt", "secret/1:1.IN.txt>1.OUT.txt"},
      {"sum.in.1a sum.out.1a", "secret/sum.1a:sum.in.1a>sum.out.1a"},
      {"fan-out.in fan-out.out", "secret/fan-out:fan-out.in>fan-out.out"},
      {"a.in a.ans SampleIn1 SampleOut1",
       "sample/Sample1:SampleIn1>SampleOut1 secret/a:a.in>a.ans"},
      {"counterexample.in counterexample.out",
       "secret/counterexample:counterexample.in>counterexample.out"},
      {"secret/sample.in secret/sample.ok", "secret/sample:secret/sample.in>secret/sample.ok"},
      {"test/sample-1.in test/sample-1.out a.in input.cpp input.txt output.txt Makefile.in .2.in",
       "sample/test/sample-1:test/sample-1.in>test/sample-1.out"},
      {"1.in 1.out input_format.txt venv/pyvenv.cfg venv/2.in p/problem.yaml p/3.in",
       "secret/1:1.in>1.out"},
  }));
  CHECK(tests_in(folder_of(files).path()) == tests);
}

TEST_CASE("a plain folder says what is wrong with it") {
  const auto [files, error] = GENERATE(table<std::string, std::string>({
      {"1.in 1.out 2.in", "2.in: this input has no expected output"},
      {"1.in in1.txt 1.out", "in1.txt: it has the same part in the same test as '1.in'"},
      {"main.cpp", "nor tests such as 1.in with 1.out"},
      {"1.in 1.out output_validators/check.py", "it has no problem.yaml, although"},
      {"a.prob", "a.prob: cannot read its tests"},
  }));
  CHECK_THROWS_WITH(load_package(folder_of(files).path()), has(error));
}

TEST_CASE("a compiled a.out is no answer, and a byte-order mark no part of a test") {
  const testing::Scratch folder = folder_of("a.in");
  folder.write("a.out", "\177ELF");
  CHECK_THROWS_WITH(load_package(folder.path()), has("a.in: this input has no expected output"));
  folder.write("a.out", std::string("\xFF\xFEy\0\r\0\n\0", 8));
  CHECK(tests_in(folder.path()) == "secret/a:a.in>y\n");
}

TEST_CASE("a folder with tests for several programs gives each its own") {
  const testing::Scratch folder =
      folder_of("A.cpp A_1.in A_1.ans B.py c/main.c c/t/1.in c/t/1.out");
  folder.write(".cph/.B.py_0123abcd.prob", saved("b"));
  const auto tests_for = [&](const char* name) {
    return tests_in(folder.path(), {folder.path(name), folder.path("brute.py")});
  };
  CHECK(tests_for("A.cpp") == "secret/A_1:A_1.in>A_1.ans");
  CHECK(tests_for("B.py") == "secret/B-1:b>2");
  CHECK(tests_for("c/main.c") == "secret/c/t/1:c/t/1.in>c/t/1.out");
  CHECK_THROWS_WITH(tests_for("D.cpp"), has("tests for several programs, such as 'A' and 'c'"));
}

TEST_CASE("a saved problem brings its name and limits, and constraints are found beside it") {
  const testing::Scratch folder = folder_of("constraints.txt");
  const std::string file = folder.write("tests/problem.json", saved("Sum"));
  const Package package = load_package(folder.path("tests"));
  CHECK(package.metadata.name == "Sum");
  CHECK(package.metadata.limits.time == Seconds(1.5));
  CHECK(package.metadata.limits.memory_mib == 64);
  CHECK_THAT(package.warnings.at(0), has("test 2 has no expected output"));
  CHECK(equivalent(package.constraints.value_or(""), folder.path("constraints.txt")));
  CHECK(tests_in(file) == "secret/test-1:Sum>2");
  folder.write("tests/other.json", saved("Other"));
  CHECK_THROWS_WITH(load_package(folder.path("tests")), has("also has the problem 'Other'"));
}

TEST_CASE("a plain folder's test is no link to a private file") {
  const testing::Scratch folder = folder_of("private deep/tests/1.out");
  std::filesystem::create_symlink(folder.path("private"), folder.path("deep/tests/1.in"));
  CHECK_THROWS_WITH(open_package(folder.path("deep/tests")), has("1.in: this link leads to"));
}

TEST_CASE("a class is graded on a plain folder, and sees only its samples") {
  const testing::Problem problem;
  problem.write("examples/sample.in", "111\n");
  problem.write("examples/sample.out", "222\n");
  problem.write("examples/counterexample.in", "70707\n");
  problem.write("examples/counterexample.out", "141414\n");
  problem.write("class/ann.py", "print(input())");
  const auto grade = [&](const char* tests) {
    return testing::run(
        {"joink-judge", "class", "class", "--package", tests, "--feedback", "pages"},
        problem.launch());
  };
  REQUIRE(grade("examples").status == 1);
  CHECK_THAT(problem.read("pages/ann.html"), has("222") && !has("70707") && !has("141414"));
  CHECK_THAT(grade(".").err, has("the hand-ins lie in the folder of tests"));
}

}  // namespace
}  // namespace joink::judge
