#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

TEST_CASE("a submission gets the included files of its language, or else the default ones") {
  const testing::Problem problem("constants: {two: 2}");
  problem.add_test("secret/1", 3);
  problem.write("problem/include/default/factor", "{{two}}");
  problem.write("problem/include/c/driver.c",
                "#include <stdio.h>\nint f(int);\n"
                R"(int main() { int n; scanf("%d", &n); printf("%d\n", f(n)); })");
  problem.write("function.c", "int f(int n) { return 2 * n; }");
  problem.script("script", R"sh(read -r n; echo $((n * $(cat "${0%/*}/factor"))))sh");
  CHECK_THAT(problem.judge({"function.c", "script"}).out, has("2 AC"));
}

TEST_CASE("a link in a contestant's folder cannot bring the answers in") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("ann/main.py", "print(open('key.txt').read())");
  std::filesystem::create_symlink("../problem/data/secret/1.ans", problem.path("ann/key.txt"));
  const testing::Finished judged = problem.judge({"ann", "--whole-folders"});
  CHECK(judged.status != 0);
  CHECK_THAT(judged.out, testing::has("key.txt: this link leads out of the submission's folder"));
}

TEST_CASE("a submission must keep to the package's languages and its code limit") {
  const testing::Problem problem("{languages: [cgmp], limits: {code: 1}}");
  problem.add_test("secret/1", 1);
  problem.write("problem/include/cgmp/given.h", "#include <gmp.h>");
  problem.write("a.c", "#include \"given.h\"\nint main() { gmp_printf(\"2\"); }");
  problem.write("long.c", "int main() {}" + std::string(1024, ' '));
  problem.write("a.py", "print(2)");
  CHECK_THAT(problem.judge({"a.c", "long.c", "a.py", problem.solution("script")}).out,
             has("a.c: AC") && has("code limit of 1 KiB") && has("script: CE") &&
                 has("a.py: CE\n    | this problem may be solved only in cgmp"));
}

TEST_CASE("a test's own files are there for that test alone") {
  const testing::Problem problem;
  problem.add_test("secret/1", "1", "10");
  problem.add_test("secret/2", 1);
  problem.write("problem/data/secret/1.files/instead", "5\n");
  problem.solution("problem/submissions/accepted/s", "[ ! -f instead ] || read -r n < instead");
  CHECK_THAT(problem.verify({"--jobs=1"}).out, has("1 AC. No surprises"));
}

TEST_CASE("the files of a submit-answer submission are matched with tests by name") {
  const testing::Problem problem("problem_format_version: 2025-09\ntype: submit-answer");
  problem.add_test("sample/1", 9);
  problem.add_test("secret/a/1", 1);
  problem.add_test("secret/b/1", 2);
  problem.add_test("secret/b/big", 3);
  for (const std::string folder : {"right/", "short/"}) {
    problem.write(folder + "a/1.out", "2");
    problem.write(folder + "more/secret/b/1", "4");
  }
  problem.write("right/big.txt", "6");
  problem.write("vague/1.out", "2");
  CHECK_THAT(problem.judge({"right", "short", "vague", problem.solution("program")}).out,
             has("right: AC") && has("WA secret/b/big: no file answers this test") &&
                 has("1.out: it may answer secret/a/1 or secret/b/1") && has("program: AC"));
}

}  // namespace
}  // namespace joink::judge
