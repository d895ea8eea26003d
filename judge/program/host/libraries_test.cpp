#include "judge/program/host/libraries.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

class Library : public testing::Problem {
 public:
  Library() : Problem("limits: {time_limit: 5}") {
    std::filesystem::permissions(path(), std::filesystem::perms(0755));
    add_test("secret/1", 2);
  }

  void define(const std::string& language) const {
    write("config/joink/languages.yaml", "format: 1\nlanguages:\n  " + language);
  }
};

TEST_CASE("a program is compiled again when a header that the compiler read has changed") {
  const Library problem;
  // The header lies beside the compiler, where only the compiler's own list shows it.
  problem.script("kit/bin/cc", "exec /usr/bin/gcc -I" + problem.path("kit/deep") + " \"$@\"");
  const bool is_exposed = GENERATE(false, true);
  problem.define(
      is_exposed
          ? fmt::format(R"(c: {{expose: [{0}], compile: [{0}/bin/cc, -o, a.out, "{{sources}}"]}})",
                        problem.path("kit"))
          : "c: {tool: " + problem.path("kit/bin/cc") + "}");
  problem.write("a.c", "#include <stdio.h>\n#include <outer.h>\nint main() { puts(ANSWER); }");
  problem.write("kit/deep/outer.h", "#include <inner.h>\n");
  problem.write("kit/deep/inner.h", "#define ANSWER \"5\"\n");
  CHECK_THAT(problem.judge({"a.c"}).out, has("a.c: WA"));
  problem.write("kit/deep/inner.h", "#define ANSWER \"4\"\n");
  CHECK_THAT(problem.judge({"a.c"}).out, has("a.c: AC"));
}

TEST_CASE("a kept result ends when a module is installed or edited") {
  const Library problem;
  const std::string modules = problem.path("kit/lib");
  problem.script("kit/bin/run", "MODULES=" + modules + " exec sh \"$@\"");
  problem.define(R"(x: {extensions: [.x], modules: [lib/*], run: ["{tool}", "{entry}"], tool: )" +
                 problem.path("kit/bin/run") + "}");
  problem.write("problem/submissions/accepted/a.x", ". $MODULES/twice/inner/part");
  CHECK_THAT(problem.verify().out, has("1 RTE"));
  problem.write("kit/lib/twice/inner/part", "echo 5");
  CHECK_THAT(problem.verify().out, has("1 WA"));
  problem.write("kit/lib/twice/inner/part", "echo 4");
  CHECK_THAT(problem.verify().out, has("1 AC") && !has("reused"));
  CHECK_THAT(problem.verify().out, has("1 AC") && has("reused"));
}

TEST_CASE("a kept result ends with the user's limits, and with a run under --no-cache") {
  const Library problem;
  problem.solution("problem/submissions/accepted/a");
  REQUIRE(problem.verify().status == 0);
  CHECK_THAT(problem.verify().out, has("reused"));
  CHECK_THAT(
      testing::run({"sh", "-c", "ulimit -s 4000; joink-judge verify problem"}, problem.launch())
          .out,
      has("1 AC") && !has("reused"));
  CHECK_THAT(problem.verify({"--no-cache"}).out, has("1 AC") && !has("reused"));
  CHECK_THAT(problem.verify().out, has("1 AC") && !has("reused"));
}

}  // namespace
}  // namespace joink::judge
