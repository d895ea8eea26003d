#include "judge/program/compile/compile.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/program/run/worker.hpp"
#include "judge/program/source/java.hpp"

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

TEST_CASE("flags for a quick start are used where they work, and never make a build fail") {
  const testing::Scratch files;
  const auto status_with = [&](const std::string& flag, bool quick_start) {
    const Host host({.language_files = {files.write(
                         "l.yaml", "{format: 1, languages: {c: {quick_start: [" + flag + "]}}}")},
                     .quick_start = quick_start});
    const Build build = compile(
        host, {.files = {{"a.c", {"#ifndef S\n#define S 3\n#endif\nint main() { return S; }"}}}});
    REQUIRE(build.verdict == Verdict::Accepted);
    return Worker(host, build.program).run({}).termination.exit_status;
  };
  CHECK(status_with("-DS=7", true) == 7);
  CHECK(status_with("-DS=7", false) == 3);
  CHECK(status_with("-lno-such-library", true) == 3);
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
  CHECK(main_of("class L { static void main() {} } class Main { static void main() {} }") ==
        "Main");
  CHECK(main_of("public class S { void main() {} } class T { static void main() {} }") == "T");
  const FileSet clashing = {{"Main.java", {"public class Main {}"}},
                            {"Own.java", {"public class Main { int own; }"}}};
  CHECK(prepare_java(clashing).files == clashing);
  CHECK(main_of("class O { static class I { static void main() {} } }") == "O$I");
  CHECK(main_of("class None { // void main\n}}} \"").empty());
  CHECK(prepare_java({{"a b.java", {"public class P {} // \xE9 \xC3\xA9"}}}).files ==
        FileSet{{"P.java", {"public class P {} // \uFFFD \xC3\xA9"}}});
}

TEST_CASE("Java starts from Main of the default package, if that can start") {
  const std::string method = " { public static void main(String[] a) {} }";
  const auto main_of = [&](const std::string& source, const std::string& entry = "") {
    return prepare_java({{"Demo.java", {"class Demo" + method}},
                         {"Lib/Main.java", {"package Lib; public class Main" + method}},
                         {"Main.java", {source}},
                         {"Z.java", {"class Y<T> extends Z {} class Plain {} class Z" + method}}},
                        entry)
        .main_class;
  };
  CHECK(main_of("class Main" + method) == "Main");
  CHECK(main_of("class Main" + method, "Demo.java") == "Demo");
  CHECK(main_of("class Main<T extends Plain> extends Y<Y<? extends Plain>> {}") == "Main");
  CHECK(main_of("class Main extends Lib.Main {}") == "Main");
  CHECK(main_of("class First" + method + "class Main extends Z {}", "Main.java") == "Main");
  CHECK(main_of("class Main extends Plain {}") == "Lib.Main");
  CHECK(main_of("class Main extends A {} class A extends A {}") == "Lib.Main");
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
  CHECK_THAT(huge.message, has("size limit of 1 MiB"));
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

TEST_CASE(
    "a user's flags and --sanitize spare the jury's programs, and a user's tool serves them") {
  const testing::Problem files;
  // The compiler makes a program that prints the compiler's arguments.
  files.script("cc", R"(printf '#!/bin/sh\necho %s' "$*" > a.out; chmod +x a.out)");
  files.script("strict", R"(test "$1" = --strict)");
  const std::string yaml = fmt::format(
      "format: 1\nlanguages:\n  c: {{tool: '{0}', compile: ['{{tool}}', -ansi, '{{sources}}']}}\n"
      "  cpp: {{tool: '{0}'}}\n"
      "  old: {{tool: '{0}', extensions: [.cpp, .old], compile: ['{{tool}}', -old], "
      "run: ['{{folder}}/a.out']}}\n"
      "  rust: {{tool: '{1}', compile: ['{{tool}}', --strict], run: [/bin/echo, strict]}}\n",
      files.path("cc"), files.path("strict"));
  const Host host({.language_files = {files.write("l.yaml", yaml)}, .sanitize = true});
  const auto of_jury = [&](const std::string& name) {
    return output_of(host, {.files = {{name, {}}}, .role = Role::Jury});
  };
  CHECK_THAT(output_of(host, text("a.c", "")), has("-ansi") && has("-fsanitize=address"));
  CHECK(output_of(host, text("a.cpp", "")) == "-old\n");
  CHECK_THAT(of_jury("a.c"), has("-std=gnu17") && !has("-ansi") && !has("sanitize"));
  CHECK_THAT(of_jury("a.cpp"), has("-std=gnu++20"));
  CHECK(of_jury("a.old") == "-old\n");
  CHECK(of_jury("a.rs") == "strict\n");
}

TEST_CASE("a user's own definition of a language that came later inherits nothing") {
  const testing::Scratch files;
  const std::string yaml =
      "{format: 1, languages: {go: {tool: sh, extensions: [.go], "
      "run: ['{tool}', '{folder}/{entry}']}}}";
  const Host host({.language_files = {files.write("l.yaml", yaml)}});
  CHECK(output_of(host, text("a.go", "echo own")) == "own\n");
}

TEST_CASE("a source's encoding is converted, or named as the cause") {
  const Host host({});
  std::string wide;
  for (const char c : std::string("print(1)\r\n")) wide += {c, '\0'};
  CHECK(output_of(host, text("a.py", "\xFF\xFE" + wide)) == "1\n");
  CHECK_THAT(output_of(host, text("a.py", wide)), has("UTF-16"));
  CHECK_THAT(output_of(host, text("a.py", "\n\n# Ren\xE9\nprint(1)")), has("a.py is not in UTF-8"));
  CHECK(output_of(host, text("a.py", "# coding: latin-1\nprint('\xE9')")) == "\u00E9\n");
}

TEST_CASE("Python programs get the modules of an active virtual environment") {
  const testing::Problem problem;
  problem.add_test("secret/1", 4);
  const std::string make =
      "python3 -m venv --without-pip env && cd env/lib/python3*/site-packages && "
      "echo 'factor = 2' > own.py && chmod -R a+rX ../../..";
  REQUIRE(testing::run({"sh", "-c", make}, problem.launch()).status == 0);
  problem.write("a.py", "import own\nprint(own.factor * int(input()))");
  const std::string judge = ". env/bin/activate; joink-judge run a.py --package problem";
  CHECK_THAT(testing::run({"sh", "-c", judge}, problem.launch()).out, has("a.py: AC"));
}

TEST_CASE("a folder's hidden files are no part of its program") {
  const testing::Scratch files;
  for (const char* name : {"p/a.c", "p/._a.c", "p/.git/b.c", "p/lib/c.h"}) files.write(name, "");
  CHECK(load({.path = files.path("p")}).files == FileSet{{"a.c", {}}, {"lib/c.h", {}}});
}

TEST_CASE("a Checktestdata script is a language for the jury alone") {
  const Host host({});
  Sources script = text("v.ctd", "INT(1, 9) NEWLINE");
  CHECK(compile(host, script).verdict == Verdict::Skipped);
  script.role = Role::Jury;
  const Build build = compile(host, script);
  REQUIRE(build.message.empty());
  Worker worker(host, build.program);
  CHECK(worker.run({.arguments = {"--group", "1"}, .input = Data("7\n")}).exited_with(42));
  CHECK(worker.run({.input = Data("10\n")}).exited_with(43));
  script.files["v.ctd"].bytes = "INT(1, 9";
  CHECK_THAT(compile(host, script).message, has("v.ctd:1:"));
}

TEST_CASE("a build script must leave a run script") {
  const Sources sources{.files = {{"build", {"#!/bin/sh\n"}}}, .role = Role::Jury};
  CHECK_THAT(compile(Host({}), sources).message, has("made no file named 'run'"));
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
