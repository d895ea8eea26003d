#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "common/text/words.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {
namespace {

using testing::has;

// Test N asks for twice N. The package stores only the first input, and no answer.
class Polygon : public testing::Problem {
 public:
  explicit Polygon(const std::string& tests, const std::string& groups = "") {
    std::filesystem::remove(path("problem/problem.yaml"));
    write("problem/problem.xml", R"(<problem short-name="double">
<names><name language="russian" value="Dva"/><name language="english" value="Double"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>2500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>)" + tests + "</tests>\n<groups>" +
                                     groups + R"(</groups></testset></judging>
<files><executables><executable><source path="files/gen"/></executable></executables></files>
<assets><checker><source path="files/check"/></checker>
<validators><validator><source path="files/valid"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/main"/></solution>
<solution tag="wrong-answer"><source path="solutions/wrong"/></solution></solutions></assets></problem>)");
    write("problem/tests/01", "1\r\n");
    script("problem/files/gen", R"(echo "$1"; for n; do echo "$n" > "file$n"; done)");
    script("problem/files/check", R"(cmp -s "$2" "$3")");
    script("problem/files/valid",
           R"(read -r n; [ "$n" -le 5 ] && [ "$1 $2" = "--testset tests" ])");
    solution("problem/solutions/main");
    solution("problem/solutions/wrong", "n=1");
  }

  void edit(const std::string& old, const std::string& replacement) const {
    std::string xml = read("problem/problem.xml");
    write("problem/problem.xml", xml.replace(xml.find(old), old.size(), replacement));
  }
};

constexpr const char* three_tests = R"(<test sample="true"/>
<test cmd="gen 2 3" from-file="file2"/><test cmd="gen 2 3" from-file="file3"/>)";

TEST_CASE("a Polygon package makes its own tests and answers, and verifies") {
  const Polygon problem(three_tests);
  const auto verified = problem.verify({"--verbose"});
  CHECK(verified.status == 0);
  CHECK_THAT(verified.out, has("Double: 3 tests\nLimits: 2.5 s") && has("256 MiB") &&
                               has("AC sample/01") && has("WA secret/03"));
  CHECK(!std::filesystem::exists(problem.path("problem/tests/02")));

  problem.edit("</tests>", R"(<test cmd="gen 6"/></tests>)");
  problem.solution("problem/solutions/wrong");
  CHECK_THAT(problem.verify().out, has("secret/04: valid rejects it") &&
                                       has("solutions/wrong: expected WA, but no test"));
  problem.script("problem/files/gen", "echo broken >&2; exit 3");
  CHECK_THAT(problem.verify().err, has("failed: exited with status 3\nbroken"));
}

TEST_CASE("made tests are kept, and are made again when anything that they come from changes") {
  const Polygon problem(R"(<test cmd="gen 2"/>)");
  std::filesystem::remove(problem.path("problem/tests/01"));
  problem.script("problem/files/check", R"(cat "$1" "$3" | xargs >&2; exit 1)");
  const std::string chance = "$(od -An -N4 -tu4 /dev/urandom)";
  problem.script("problem/files/gen", "echo $1 " + chance);
  problem.script("problem/solutions/main", "read -r n rest; echo for $n " + chance);
  const auto made = [&](const char* option = "--jobs=1") {
    const std::string out = problem.judge({problem.script("s", ""), option}).out;
    const std::vector<std::string> words = split_words(out.substr(out.find("secret/01: ")));
    return std::vector(words.begin() + 1, words.begin() + 6);
  };
  const std::vector<std::string> first = made();
  CHECK(made() == first);

  problem.script("problem/solutions/main", "echo new 0 0");
  CHECK(made() == std::vector<std::string>{"2", first[1], "new", "0", "0"});
  CHECK(made("--no-cache")[1] != first[1]);
  problem.edit("gen 2", "gen 3");
  CHECK(made()[0] == "3");
  problem.script("problem/solutions/main", "echo for $(cat)");
  made();
  problem.script("problem/files/gen", "echo 4 5");
  CHECK(made() == std::vector<std::string>{"4", "5", "for", "4", "5"});
}

TEST_CASE("the answers of an interactive Polygon problem are what its interactor writes down") {
  const Polygon problem(three_tests);
  problem.edit("<assets>", R"(<assets><interactor><source path="files/talk"/></interactor>)");
  problem.script("problem/files/talk", R"(cat "$1"; read -r said; echo "heard $said" > "$2")");
  CHECK_THAT(problem.verify().out, has("solutions/wrong: WA") && has("No surprises"));
}

TEST_CASE("Polygon's groups follow their policies and dependencies") {
  const Polygon problem(R"(<test group="late" points="50"/>
<test cmd="gen 2" group="all" points="10"/><test cmd="gen 3" group="each" points="5"/>
<test cmd="gen 4" group="each" points="25"/><test cmd="gen 5" group="all" points="10"/>)",
                        R"(<group name="all" points-policy="complete-group"/>
<group name="each" points-policy="each-test"/><group name="late" points-policy="complete-group">
<dependencies><dependency group="all"/></dependencies></group>)");
  for (const std::string wrong : {"0", "3", "5"}) {
    problem.solution(wrong, "[ $n != " + wrong + " ] || n=0");
  }
  CHECK_THAT(problem.judge({"0", "3", "5"}).out,
             has("0: AC, 100/100") && has("3: WA, 95/100") && has("5: WA, 30/100"));
}

TEST_CASE("a test with part of its points has not passed") {
  const Polygon problem(
      R"(<test group="a" points="10"/><test cmd="gen 2" group="b" points="90"/>)",
      R"(<group name="b"><dependencies><dependency group="a"/></dependencies></group>)");
  problem.script("problem/files/check", R"(cmp -s "$2" "$3" || { echo points 3 >&2; exit 7; })");
  problem.solution("problem/solutions/wrong", "[ $n = 2 ] || n=0");
  CHECK_THAT(problem.verify().out, has("solutions/wrong: AC, 3/100") && has("No surprises"));
}

TEST_CASE("quoted arguments, named programs and the resources of solutions are all read") {
  const Polygon problem(R"(<test cmd="gen 'a b' c"/>)");
  problem.edit("<assets>", R"(<assets><programs><program name="interactor">
<source path="files/check"/></program></programs>)");
  const std::string for_solutions = R"(type="h"><assets><asset name="solution"/></assets></file>)";
  problem.edit("<files>", R"(<files><resources><file path="files/gen" )" + for_solutions +
                              R"(<file path="files/valid" for-type="python^2" location="in/v" )" +
                              for_solutions + "</resources>");
  const Package package = open_package(problem.path("problem"));
  CHECK(package.tests.at(0).generator_command == std::vector<std::string>{"gen", "a b", "c"});
  CHECK(package.metadata.interactive);
  const FileSet& included = package.included.at("python2");
  CHECK((included.contains("gen") && included.contains("in/v")));
}

TEST_CASE("a source is built as its type says, with the resources that it includes") {
  const Polygon problem(R"(<test cmd="old" from-file="1"/>)");
  std::filesystem::remove(problem.path("problem/tests/01"));
  problem.edit("<files>",
               R"(<files><resources><file path="files/n.cpp" type="cpp.g++11"/></resources>)");
  problem.edit(R"("files/gen")", R"("files/old.txt" type="cpp.g++11")");
  problem.write("problem/files/n.cpp",
                "#include <stdio.h>\nint n = __cplusplus == 201103 ? 4 : 9;\n");
  problem.write("problem/files/old.txt", R"(#include "n.cpp"
int main() { fprintf(fopen("001", "w"), "%d\n", n); })");
  CHECK_THAT(problem.verify().out, has("No surprises"));
}

TEST_CASE("a solution is held to its tags for groups, and a sample in a group is a sample") {
  const Polygon problem(
      R"(<test group="a" sample="true"/><test cmd="gen 2" group="b" points="9"/>)");
  problem.edit(R"(wrong"/>)", R"(wrong"/><extra-tags><extra-tag group="a" tag="accepted"/>
<extra-tag group="b" tag="wrong-answer"/></extra-tags>)");
  CHECK_THAT(problem.verify().out, has("No surprises") && !has("sample"));
  problem.edit(R"("accepted")", R"("failed")");
  CHECK_THAT(problem.verify().out, has("expected RTE in secret/a, but no test"));
}

TEST_CASE("what is wrong in problem.xml is refused with its line") {
  const auto [old, replacement, message] = GENERATE(table<std::string, std::string, std::string>({
      {"</names>", "</name>", "problem.xml:2: this is not XML"},
      {"2500", "soon", "problem.xml:4: expected a number from 1 to 3600000, found 'soon'"},
      {"tests/%02d<", "../%02d<", "problem.xml:5: expected a path inside the package"},
      {"tests/%02d<", "tests/%s<", "expected a pattern such as 'tests/%02d'"},
      {"tests/%02d<", "tests/%<", "expected a pattern such as 'tests/%02d'"},
      {"<tests>", "<test-count>9</test-count><tests>", "the number of tests, which is 3"},
      {"files/check", "files/absent", "the package has no file 'files/absent'"},
      {"<judging", "<judging run-count='2'", "a run-count above 1 are not supported"},
      {"<assets>", "<tags><tag value='run-twice'/></tags><assets>", "a run-count above 1"},
      {"<assets>", "<assets><programs><program name='x'/></programs>",
       "a program named 'x' is not"},
      {"<assets>", "<assets><scorer/>", "a scorer is not supported"},
  }));
  const Polygon problem(three_tests);
  problem.edit(old, replacement);
  CHECK_THROWS_WITH(open_package(problem.path("problem")), has(message));
}

}  // namespace
}  // namespace joink::judge
