// These tests convert packages between the formats, and judge with both the package and its export.
#include "common/testing/exportable.hpp"

namespace joink::testing {
namespace {

constexpr const char* scored_yaml =
    "problem_format_version: 2025-09\ntype: scoring\nname: Double\nlimits: {time_limit: 5}\n";
constexpr const char* timed_yaml =
    "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 5}\n";

double score_with(const Exportable& problem, const std::string& package,
                  const std::string& submission) {
  const std::string json =
      problem.command("joink-judge run --json - --package " + package + " " + submission).out;
  const std::size_t start = json.find("\"score\": ", json.find("\"submissions\""));
  REQUIRE(start != std::string::npos);
  return std::stod(json.substr(start + 9, 20));
}

// The checker speaks testlib, and gives one point to an output that is one too large.
void write_polygon_package(const Exportable& problem, const std::string& testset,
                           const std::string& assets) {
  problem.write(
      "p/problem.xml",
      R"(<problem><names><name language="french" value="Double"/></names>
<judging><testset name="tests"><time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>)" +
          testset +
          R"(</testset></judging><assets><checker><source path="check.py" type="python.3"/></checker>
<solutions><solution tag="main"><source path="main.py" type="python.3"/></solution></solutions>)" +
          assets + "</assets></problem>");
  problem.write("p/check.py", R"(import sys
output, answer = (int(open(name).read()) for name in sys.argv[2:4])
if output == answer + 1: print("points 1", file=sys.stderr); sys.exit(7)
sys.exit(0 if output == answer else 1))");
  problem.write("p/main.py", "print(2 * int(input()))\n");
  for (const int number : {1, 2, 3}) {
    problem.write(fmt::format("p/tests/0{}", number), fmt::format("{}\r\n", number));
  }
}

}  // namespace

TEST_CASE("scores survive a conversion, with groups that require others and tests that repeat") {
  const Exportable problem(scored_yaml);
  problem.add_test("sample/1", 1);
  problem.add_test("secret/a/1", 2);
  problem.add_test("secret/b/1", 3);
  problem.add_test("secret/b/2", 2);
  problem.add_test("secret/c/1", 4);
  problem.add_test("secret/c/2", 5);
  problem.write("problem/data/secret/a/test_group.yaml", "max_score: 10\n");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 30\n");
  problem.write("problem/data/secret/c/test_group.yaml",
                "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/b\n");
  problem.add_submission("accepted/right.py");
  const std::string fails_b = problem.add_submission("wrong_answer/b.py", "2 * n + (n == 3)");
  const std::string fails_c = problem.add_submission("wrong_answer/c.py", "2 * n + (n == 4)");
  for (const std::string format : {"kattis", "polygon"}) {
    problem.export_as(format);
    CHECK(score_with(problem, format + ".zip", fails_b) == 10);
    CHECK(score_with(problem, format + ".zip", fails_c) == 70);
  }
  CHECK_THAT(problem.export_as("domjudge"), has("no scores"));
  CHECK(problem.exported("domjudge", "data/*.in") == "1\n2\n3\n2\n4\n5\n");
}

TEST_CASE(
    "a validator's share of a test's points reaches Kattis and Polygon, and no pass-fail target") {
  const Exportable problem(scored_yaml);
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.write("problem/output_validator/half.py", R"(import sys
if int(input()) != int(open(sys.argv[2]).read()): open(sys.argv[3] + "score_multiplier.txt", "w").write("0.5")
sys.exit(42))");
  problem.add_submission("accepted/right.py");
  problem.write("half.py", "print(2)\n");
  for (const std::string format : {"kattis", "polygon"}) {
    problem.export_as(format);
    CHECK(score_with(problem, format + ".zip", "half.py") == 75);
  }
  const Finished refused = problem.try_export("domjudge");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has("half.py: it gives scores"));
}

TEST_CASE("a Polygon package keeps its samples, its points and its testlib programs") {
  const Exportable problem;
  write_polygon_package(
      problem,
      R"(<tests><test group="0" sample="true"/><test group="9" points="4"/><test group="10" points="6"/></tests>
<groups><group name="0" points-policy="complete-group"/><group name="9" points-policy="complete-group"/>
<group name="10"><dependencies><dependency group="9"/></dependencies></group></groups>)",
      R"(<validator><source path="valid.py" type="python.3"/></validator>)");
  problem.write(
      "p/valid.py",
      "import sys\nsys.exit(0 if sys.argv[4] == '0 9 10'.split()[int(input()) - 1] else 3)\n");
  const std::string near = problem.add_submission("near.py", "2 * n + (n == 3)");
  const std::string wrong = problem.add_submission("wrong.py", "2 * n - (n == 2)");
  problem.export_as("kattis", "p");
  CHECK(problem.exported("kattis", "data/sample/01.in") == "1\n");
  CHECK(score_with(problem, "kattis.zip", near) == 5);
  CHECK(score_with(problem, "kattis.zip", wrong) == 0);
  problem.export_as("bapctools", "p");
  CHECK_THAT(problem.command("joink-judge run --package bapctools.zip " + near).out, has("WA"));
}

TEST_CASE("a testlib interactor and its checker become one output validator") {
  const Exportable problem;
  write_polygon_package(problem, R"(<tests><test sample="true"/><test/><test/></tests>)",
                        R"(<interactor><source path="talk.py" type="python.3"/></interactor>)");
  problem.write("p/talk.py",
                "import sys\nprint(int(open(sys.argv[1]).read()), flush=True)\nopen(sys.argv[2], "
                "'w').write(input())\n");
  problem.export_as("domjudge", "p");
  CHECK_THAT(problem.exported("domjudge", "problem.yaml"), has("custom interactive"));
  CHECK_THAT(problem
                 .command("joink-judge run --package domjudge.zip " +
                          problem.add_submission("wrong.py", "0"))
                 .out,
             has("WA"));
}

TEST_CASE("the default validator and each group's flags go to Polygon") {
  const Exportable problem("name: '2048'\nvalidator_flags: float_tolerance 0.1\n");
  problem.add_test("secret/large/1", 50);
  problem.add_test("secret/small/1", 5);
  problem.write("problem/data/secret/large/testdata.yaml", "input_validator_flags: 50\n");
  problem.write("problem/data/secret/small/testdata.yaml", "input_validator_flags: 5\n");
  problem.write("problem/input_validators/exactly.py",
                "import sys\nsys.exit(42 if input() == sys.argv[1] else 43)\n");
  problem.write("problem/input_validators/format.ctd", "INT(1, 50) NEWLINE\n");
  problem.add_submission("accepted/near.py", "2.1 * n");
  problem.add_submission("wrong_answer/near.py", "2.3 * n");
  CHECK_THAT(problem.export_as("polygon"), has("format.ctd is left out"));
  CHECK_THAT(problem.exported("polygon", "problem.xml"),
             has("solutions/near.py") && has("solutions/near_2.py"));
  problem.export_as("bapctools");
  CHECK_THAT(problem.exported("bapctools", "problem.yaml"), has(R"(name: "2048")"));
}

TEST_CASE("a multi-pass problem goes to the three ICPC targets") {
  const Exportable problem(timed_yaml + std::string("type: multi-pass\n"));
  problem.add_test("secret/1", "1", "4");
  problem.write("problem/output_validator/again.py", R"(import sys
said = input()
if said == "2": open(sys.argv[3] + "nextpass.in", "w").write("2\n")
sys.exit(42 if said in ("2", "4") else 43))");
  problem.add_submission("accepted/right.py");
  problem.add_submission("wrong_answer/second_pass.py", "n + 1");
  for (const char* format : {"kattis", "bapctools", "domjudge"}) problem.export_as(format);
  CHECK_THAT(problem.try_export("polygon").err, has("problem.yaml: a multi-pass problem cannot"));
}

TEST_CASE("what a target would judge differently is refused by name, and no zip changes") {
  const Exportable problem(timed_yaml);
  problem.add_test("secret/1", 1);
  problem.add_test("secret/2", 2);
  problem.add_submission("accepted/right.py");
  const auto refusal = [&](const std::string& format) {
    problem.write(format + ".zip", "earlier");
    const Finished refused = problem.try_export(format);
    CHECK(refused.status == 2);
    CHECK(problem.read(format + ".zip") == "earlier");
    return refused.err;
  };
  problem.write("problem/data/secret/2.yaml", "output_validator_args: [case_sensitive]\n");
  CHECK_THAT(refusal("domjudge"),
             has("2.yaml:1:1: DOMjudge gives the output validator the same flags"));
  problem.export_as("kattis");
  CHECK_THAT(problem.exported("kattis", "data/secret/2/testdata.yaml"), has("case_sensitive"));

  problem.write("problem/data/secret/2.yaml", "args: [fast]\n");
  CHECK_THAT(refusal("kattis"), has("2.in: only BAPCtools"));
  problem.write("problem/data/secret/2.yaml", "");
  problem.script("problem/output_validator/run", "exit 42");
  CHECK_THAT(refusal("polygon"), has("output_validator") && has("Polygon takes one source"));
}

TEST_CASE("one broken problem does not stop the export of the others") {
  const Exportable problem(timed_yaml);
  problem.add_test("secret/1", 1);
  problem.add_submission("accepted/right.py");
  problem.write("broken/problem.yaml", "name: [\n");
  CHECK_THAT(
      problem.command("joink-package export broken problem --format kattis --out both.zip").err,
      has("give --out a folder"));
  const Finished exported =
      problem.command("joink-package export broken problem --format kattis --out upload");
  CHECK(exported.status == 2);
  CHECK(exported.out == "upload/problem.zip: 1 test for kattis\n");
  CHECK_THAT(exported.err, has("broken/problem.yaml:") && has("1 of 2 problems exported"));
  CHECK_THAT(problem.command("joink-package export upload --format kattis --out upload").err,
             has("would replace a package"));
}

TEST_CASE("an export lists what it took from outside the package") {
  const Exportable problem;
  problem.add_test("secret/1", 1);
  problem.add_submission("accepted/right.py");
  std::filesystem::create_directory(problem.path("problem/attachments"));
  std::filesystem::create_symlink(problem.write("tool.txt", "shared"),
                                  problem.path("problem/attachments/a.txt"));
  CHECK_THAT(problem.export_as("kattis"),
             has("attachments/a.txt is taken from outside the package"));
}

}  // namespace joink::testing
