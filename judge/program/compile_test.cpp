#include "judge/program/compile.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/program/java.hpp"
#include "judge/program/worker.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;

Sources text(const std::string& name, const std::string& bytes) {
  return {.files = {{name, {bytes}}}, .entry = name};
}

std::string output_of(const Host& host, const Sources& sources) {
  const Build build = compile(host, sources);
  return build.verdict == Verdict::Accepted ? Worker(host, build.program).run({}).out.bytes()
                                            : build.message;
}

TEST_CASE("each language runs, has a deep stack, and reports running out of memory as MLE") {
  const std::string extension = GENERATE("c", "cpp", "py", "java", "rs", "js");
  const Host host({});
  const Build build = compile(
      host,
      {.path = testing::source_path("testdata/fixtures/judge/languages/double." + extension)});
  if (build.verdict == Verdict::Skipped) {
    testing::skip(build.message);
    return;
  }
  INFO(extension << ": " << build.message);
  REQUIRE(build.verdict == Verdict::Accepted);

  Worker worker(host, build.program);
  const auto run = [&](const char* input) {
    return worker.run({.input = Data(input), .limits = {.memory_mib = 256}});
  };
  CHECK(run("600000\n").out.bytes() == "1200000\n");
  CHECK(verdict_of(run("0\n")) == Verdict::MemoryLimit);
  CHECK(run("21\n").out.bytes() == "42\n");
}

TEST_CASE("Java's main class is found past comments, literals and other classes") {
  const auto main_of = [](const std::string& source) {
    return prepare_java({{"a.java", {source}}}).main_class;
  };
  CHECK(main_of("class A { public static void main(String[] a) {} }") == "A");
  CHECK(
      main_of(
          "\xEF\xBB\xBFpackage x . y; /* class C { */ class B { char c = '{'; String s = \"\\\"}\";"
          "Object o = B.class; void f() { class L {} } static void main(String... a) {} }") ==
      "x.y.B");
  CHECK(main_of("class Lib { void main() {} } public final class P<T> { void main() {} }") == "P");
  CHECK(main_of("class O { static class I { static void main() {} } }") == "O$I");
  CHECK(main_of("class None { // void main\n}}} \"").empty());
  CHECK(prepare_java({{"a b.java", {"public class P {} // \xE9 \xC3\xA9"}}}).files ==
        FileSet{{"P.java", {"public class P {} // \uFFFD \xC3\xA9"}}});
}

TEST_CASE("a file's name is never taken for an option or for shell") {
  const std::string name = GENERATE("-o x.c", "@x.c", "it's $(a) {tool}.c");
  CHECK(output_of(Host({}), text(name, "int puts(const char*); int main() { puts(\"hi\"); }")) ==
        "hi\n");
}

TEST_CASE("a compiler sees local headers, and nothing else of the host") {
  const testing::Scratch files;
  const Host host({.cache = files.path("cache")});
  const auto including = [&](const std::string& header) {
    const std::string source =
        "#include \"" + header + "\"\nint puts(const char*); int main() { puts(WORD); }";
    return output_of(host, {.path = files.write("own/main.c", source)});
  };
  files.write("own/lib/outer.h", "#include \"inner.h\"\n");
  files.write("own/lib/inner.h", "#define WORD \"old\"\n");
  CHECK(including("lib/outer.h") == "old\n");
  files.write("own/lib/inner.h", "#define WORD \"new\"\n");
  CHECK(including("lib/outer.h") == "new\n");

  const std::string canary = files.write("canary.h", "#define WORD \"secret\"\n");
  files.write("own/rival.c", "#define WORD \"secret\"\n");
  fs::create_symlink(canary, files.path("own/shortcut.h"));
  for (const std::string& header :
       std::vector<std::string>{canary, "../canary.h", "rival.c", "shortcut.h"}) {
    CHECK_THAT(including(header), has("No such file") && !has("secret"));
  }
}

TEST_CASE("a compiler that passes a limit is stopped, and the message names the limit") {
  const Host host({});
  const Build endless =
      compile(host, text("a.c", "#include \"/dev/urandom\"\n"), {.memory_mib = 48});
  CHECK(endless.verdict == Verdict::CompileError);
  CHECK_THAT(endless.message, has("memory limit of 48 MiB"));
  const Build huge =
      compile(host, text("a.c", "char a[9 << 20] = {1}; int main() {}"), {.output_mib = 1});
  CHECK(huge.verdict == Verdict::CompileError);
  CHECK_THAT(huge.message, has("size limit") || has("output limit"));
}

TEST_CASE("a user's language can have its toolchain in the home folder, which stays hidden") {
  const testing::Problem problem;
  problem.add_test("secret/1", 4);
  problem.write("home/diary", "private");
  problem.write("home/.toy/lib/factor", "2");
  problem.script("home/.toy/bin/toy", R"sh(factor=$(cat "${0%/bin/*}/lib/factor"); . "$1")sh");
  problem.script("home/shims/toy", "echo " + problem.path("home/.toy"));
  problem.write("config/joink/languages.yaml",
                fmt::format("format: 1\nlanguages:\n  toy: {{extensions: [.toy, .py], tool: '{}', "
                            "locate: ['{{tool}}'], run: ['{{tool}}', '{{folder}}/{{entry}}']}}\n"
                            "  c: {{tool: no-such-compiler}}\n",
                            problem.path("home/shims/toy")));
  REQUIRE(testing::run({"chmod", "-R", "a+rX", problem.path("home/.toy")}).status == 0);
  problem.write("all/a.py",
                "read n; test -e " + problem.path("home/diary") + " || echo $((n * factor))");
  problem.write("all/b.c", "");

  testing::Launch launch = problem.launch();
  launch.environment.push_back("HOME=" + problem.path("home"));
  const auto judged = testing::run({"joink-judge", "run", "all", "--package=problem"}, launch);
  CHECK_THAT(judged.out,
             has("all/a.py: AC") && has("all/b.c: skipped\n  C needs no-such-compiler"));
  CHECK(judged.status == 2);
}

TEST_CASE("a compiler that fails on everything is not the contestant's error") {
  const testing::Problem files;
  files.script("gcc", "echo 'cannot find ld' >&2; exit 1");
  const std::string yaml = "{format: 1, languages: {c: {tool: '" + files.path("gcc") + "'}}}";
  const Build build = compile(Host({.language_files = {files.write("l.yaml", yaml)}}),
                              text("a.c", "int main() {}"));
  CHECK(build.verdict == Verdict::Skipped);
  CHECK_THAT(build.message, has("fails even on a trivial program: cannot find ld"));
}

TEST_CASE("a mistake in a languages file is located") {
  const auto add = [](const std::string& yaml) { Languages().add(Yaml::parse(yaml, "l.yaml")); };
  CHECK_THROWS_WITH(add("format: 2\nlanguages:"), has("l.yaml:1:1: format: expected 1"));
  CHECK_THROWS_WITH(add("format: 1\nlanguages:\n  go: {tool: go}"),
                    has("l.yaml:3:3: the key 'run'"));
  CHECK_THROWS_WITH(add("format: 1\nlanguages:\n  go: {tol: go}"), has("did you mean 'tool'"));
}

}  // namespace
}  // namespace joink::judge
