// These tests judge with the export for CMS, and so run its static checker or manager.
#include "common/testing/exportable.hpp"

namespace joink::testing {
namespace {

// A statement that is a PDF needs no TeX.
class ForCms : public Exportable {
 public:
  explicit ForCms(const std::string& type)
      : Exportable(
            "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 5}\ntype: " +
            type) {
    write("problem/statement/problem.en.pdf", "%PDF");
    add_test("secret/a/1", 1);
    add_test("secret/b/1", 2);
    add_test("secret/b/2", 3);
    write("problem/data/secret/a/test_group.yaml", "max_score: 20\n");
  }

  std::string judged(const std::string& submission) const {
    return command("joink-judge run --package cms.zip " + submission).out;
  }
};

}  // namespace

TEST_CASE("CMS gets a subtask's requirements as its tests, and the grader") {
  const ForCms problem("scoring");
  problem.write("problem/data/secret/b/test_group.yaml",
                "max_score: 80\nscore_aggregation: sum\nrequire_pass: secret/a\n");
  problem.write("problem/include/c/main.c",
                "int f(int), scanf(), printf();\n"
                "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", f(n)); }\n");
  problem.write("problem/submissions/accepted/right.c", "int f(int n) { return 2 * n; }\n");
  problem.write("first.c", "int f(int n) { return 2 * n + (n == 1); }\n");
  problem.write("last.c", "int f(int n) { return 2 * n + (n == 3); }\n");
  problem.export_as("cms");
  CHECK_THAT(problem.exported("cms", "task.yaml"), has("[40, '^(000|002)$']"));
  CHECK_THAT(problem.exported("cms", "sol/grader.c"), has("main"));
  CHECK(problem.exported("cms", "statement/statement.pdf") == "%PDF");
  CHECK_THAT(problem.judged("first.c last.c"),
             has("first.c: WA, 0/100") && has("last.c: WA, 60/100"));
}

TEST_CASE("an interactor becomes a manager that gets its answers, and gives shares") {
  const ForCms problem("[scoring, interactive]");
  problem.write("problem/data/secret/a/test_group.yaml", "max_score: 20\nscore_aggregation: min\n");
  problem.write("problem/data/secret/b/test_group.yaml", "max_score: 80\nscore_aggregation: min\n");
  problem.write("problem/output_validator/talk.c", R"(#include <stdio.h>
#include <string.h>
int main(int count, char** words) {
  int n, answer, said = 0;
  char path[999];
  fscanf(fopen(words[1], "r"), "%d", &n), fscanf(fopen(words[2], "r"), "%d", &answer);
  printf("%d\n", n), fflush(stdout), scanf("%d", &said);
  if (said == answer + 1) fputs("0.25", fopen(strcat(strcpy(path, words[3]), "score_multiplier.txt"), "w"));
  return said == answer || said == answer + 1 ? 42 : 43;
})");
  problem.add_submission("accepted/right.py");
  problem.export_as("cms");
  problem.write("near.py", "print([0, 0, 4, 7][int(input())])\n");
  CHECK_THAT(problem.judged("near.py"), has("20/100"));

  problem.write("problem/data/secret/b/test_group.yaml",
                "max_score: 80\nscore_aggregation: min\nrequire_pass: secret/a\n");
  CHECK_THAT(problem.try_export("cms").err, has("it gives scores on tests that a group requires"));
}

TEST_CASE("a testlib interactor and its checker become one manager") {
  const ForCms problem("pass-fail");
  problem.write("p/problem.xml",
                R"(<problem><names><name language="english" value="Double"/></names>
<judging><testset><time-limit>5000</time-limit><memory-limit>268435456</memory-limit><tests><test/></tests>
<input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern></testset></judging>
<assets><checker><source path="check.c"/></checker><interactor><source path="talk.c"/></interactor>
<solutions><solution tag="main"><source path="main.py"/></solution></solutions></assets></problem>)");
  problem.write("p/statements/.pdf/english/problem.pdf", "%PDF");
  problem.write("p/1", "\n");
  const std::string start = "#include <stdio.h>\nint main(int count, char** words) { ";
  problem.write("p/talk.c", start + R"(fputc(getchar(), fopen(words[2], "w")); fclose(stdin); })");
  problem.write("p/check.c", start + R"(return fgetc(fopen(words[2], "r")) != 'y'; })");
  problem.write("p/main.py", "print('y')\n");
  problem.write("no.py", "print('n')\n");
  problem.export_as("cms", "p");
  CHECK_THAT(problem.judged("no.py"), has("WA, 0/100"));

  // CMS joins the two by bare FIFOs, and a submission that dies of SIGPIPE gets no points.
  problem.write("as_cms.sh", R"(unzip -q cms.zip && mkfifo up down
check/manager up down < input/input0.txt &
(echo y; head -c 500000 /dev/zero) < down > up && wait)");
  const Finished joined = problem.command("timeout 300 sh as_cms.sh");
  CHECK(joined.status == 0);
  CHECK(joined.out == "1\n");
}

}  // namespace joink::testing
