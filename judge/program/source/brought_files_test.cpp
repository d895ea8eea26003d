#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

TEST_CASE("a user's program brings what it includes, and an edit of that is noticed") {
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  problem.write("my library/kit/all", "#include \"two.h\"\n");
  problem.write("my library/kit/two.h", "#pragma once\nenum { two = 2 };\n");
  problem.write("lib.h", "#include <kit/two.h>\nenum { seven = 7 };\n");
  problem.write("work/debug.c", "int product(void) { return two * seven; }\n");
  problem.write("work/a.c",
                "#include <stdio.h>\n#if __has_include(<kit/all>)\n# include <kit/all>\n#endif\n"
                "#include \"../lib.h\"\n#include \"debug.c\"\n"
                "int main(void) { printf(\"%d\", product()); }\n");
  testing::Launch launch = problem.launch();
  launch.environment.push_back("C_INCLUDE_PATH=" + problem.path("my library"));
  const auto judge = [&](const char* path) {
    return testing::run({"joink-judge", "run", path, "--package", "problem"}, launch).out;
  };
  CHECK_THAT(judge("work/a.c"), has("a.c: AC"));
  CHECK_THAT(judge("work"), has("a.c: CE"));
  problem.write("my library/kit/two.h", "#pragma once\nenum { two = 3 };\n");
  CHECK_THAT(judge("work/a.c"), has("a.c: WA"));
}

TEST_CASE("a library beside a user's program needs no include path") {
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  problem.write("kit/all", "#include \"kit/answer.h\"\n");
  problem.write("kit/answer.h", "#include <stdio.h>\nint main(void) { puts(\"14\"); }\n");
  problem.write("a.c", "#include <kit/all>\n");
  CHECK_THAT(problem.judge({"a.c"}).out, has("a.c: AC"));
}

TEST_CASE("a user's program brings no test, no private file and no program of a package") {
  const std::string name = GENERATE("tests/1.out", "key", "problem/submissions/accepted/a.c");
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  problem.write(name, "70707\n");
  problem.write("a.c", "#include \"" + name + "\"\n");
  CHECK_THAT(problem.judge({"a.c"}).out, has("No such file") && !has("70707"));
}

TEST_CASE("a user's Python program brings the modules that it imports, and no others") {
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  problem.write("kit/__init__.py", "");
  problem.write("kit/double.py", "from . import two\ndef of(n): return two.two * n\n");
  problem.write("kit/two.py", "two = 2\n");
  problem.write("reader.py", "n = int(input())\n");
  problem.write("broken.py", "def\n");
  problem.write("a.py",
                "import sys, reader as broken  # import broken\nfrom kit import (\n  double,\n)\n"
                "print(double.of(broken.n))\n");
  CHECK_THAT(problem.judge({"a.py"}).out, has("a.py: AC"));
}

}  // namespace
}  // namespace joink::judge
