#include "judge/program/compile/language_of.hpp"

#include "common/testing/testing.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/program/source/dialect.hpp"
#include "judge/program/source/entry.hpp"

namespace joink::judge {
namespace {

TEST_CASE("Python 2 is told by its first line, or by syntax that Python 3 refuses") {
  for (const char* text :
       {"#!/usr/bin/env python2\nprint(1)", "print 'a'", "for i in a: print i,", "x = 1; print x",
        "print >>f, x", "print\\\n  x", "x = 10L", "x = 0755", "if a <> b: pass", "x = `y`",
        "try: f()\nexcept E, e: pass", "raise E, 'x'", "exec 'x'", "f = lambda (a, b): a",
        "def f(x, (a, b)): pass", "x = ur'a'", "print'a'"}) {
    INFO(text);
    CHECK(is_python2(text));
  }
  for (const char* text :
       {"", "print(1)", "print (1), 2", "print\nx = 1", "print = log\nf(print, x)", "x = 'print y'",
        "# print x", "'''\nprint x\n'''", "x = 1e-09 + .05 + 0.01 + 00 + 0x0F + 1E+07 + 1.e-05",
        "raise E(a, b)", "try: f()\nexcept (A, b) as e: pass", "def f(x=(1, 2)): pass",
        "x = xrange(3)", "print 'typo'\nprint(f'{x}')", "print(a, end='')\nprint b",
        "#!/usr/bin/python3\nprint x", "x = [\n  print if a else b]"}) {
    INFO(text);
    CHECK_FALSE(is_python2(text));
  }
}

TEST_CASE("a program has one language, which the package format has a code for") {
  const Host host({});
  const auto code_of = [&](const Sources& sources) {
    const Language* const language = language_of(host, sources);
    return language == nullptr ? "" : language->code;
  };
  CHECK(code_of({.files = {{"a.CPP", {}}, {"a.h", {}}, {"notes.txt", {}}}}) == "cpp");
  CHECK(code_of({.files = {{"a.py", {"print(1)"}}, {"b.py", {"print 1"}}}}) == "python2");
  CHECK(code_of({.files = {{"a.py", {}}, {"b.py2", {}}}}) == "python2");
  CHECK(code_of({.files = {{"a.py", {}}}, .language = "pypy3"}) == "python3");
  CHECK(code_of({.files = {{"a.pl", {"print $_ for <>"}}}}) == "perl");
  CHECK(code_of({.files = {{"a.pl", {"main :- write(1)."}}}}).empty());
  CHECK(code_of({.files = {{"a", {"\177ELF"}}}, .language = "c", .entry = "a"}).empty());

  const Build mixed = compile(host, {.files = {{"main.c", {}}, {"main.py", {}}}});
  CHECK(mixed.verdict == Verdict::CompileError);
  CHECK_THAT(mixed.message, testing::has("both C and Python 3"));
}

TEST_CASE("Python 2 is named where it is not installed") {
  const testing::Scratch files;
  const Host host({.language_files = {files.write(
                       "l.yaml", "{format: 1, languages: {python2: {tool: absent}}}")}});
  const Build build = compile(host, {.files = {{"a.py", {"print 1"}}}});
  CHECK(build.verdict == Verdict::Skipped);
  CHECK_THAT(build.message, testing::has("a.py is written in Python 2, which needs absent"));
}

TEST_CASE("an included driver becomes the entry") {
  const Host host({});
  const Sources own{.path = "class/a.py", .files = {{"a.py", {}}}, .entry = "a.py"};
  CHECK(with_included(host, own, {{"__main__.py", {}}}).entry == "__main__.py");
  CHECK(with_included(host, own, {{"lib.py", {}}, {"main.c", {}}}).entry == "a.py");
  Sources named = own;
  named.is_entry_named = true;
  CHECK(with_included(host, named, {{"__main__.py", {}}}).entry == "a.py");
  const Sources module{.files = {{"__main__.py", {}}}};
  CHECK(with_included(host, module, {{"main.py", {}}}).entry != "main.py");
  const Sources script{.files = {{"main.js", {}}}, .entry = "main.js"};
  CHECK(with_included(host, script, {{"main.cjs", {}}}).entry == "main.js");
}

TEST_CASE("--pypy gives Python 3 to PyPy, and leaves Python 2 alone") {
  const Host host({.pypy = true});
  CHECK(language_of(host, {.files = {{"a.py", {"print(1)"}}}})->search.tool == "pypy3");
  CHECK(language_of(host, {.files = {{"a", {}}}, .language = "python3"})->search.tool == "pypy3");
  CHECK(language_of(host, {.files = {{"a.py", {"print 1"}}}})->id == "python2");
}

TEST_CASE("the entry is the wanted file, the default one, or the only one that none imports") {
  const auto entry = [](const FileSet& files, const std::string& wanted = "") {
    std::vector<std::string> names;
    for (const auto& [name, file] : files) names.push_back(name);
    const EntryChoice choice = entry_file(files, names, wanted);
    return choice.name + choice.problem;
  };
  const FileSet package = {{"Main.py", {}}, {"__main__.py", {}}, {"a.py", {}}};
  CHECK(entry(package) == "__main__.py");
  CHECK(entry(package, "a.py") == "a.py");
  CHECK(entry(package, "a") == "a.py");
  CHECK_THAT(entry(package, "b.py"), testing::has("does not have the entry point 'b.py'"));
  CHECK(entry({{"a.js", {}}, {"main.js", {}}}) == "main.js");
  CHECK(entry({{"__main__.js", {}}, {"main.cjs", {}}, {"main.js", {}}}) == "main.js");
  CHECK(entry({{"main.cjs", {}}, {"main.js", {}}}, "main") == "main.js");
  CHECK(entry({{"__init__.py", {}}, {"a.py", {}}, {"b.py", {"from a import f"}}}) == "b.py");
  CHECK_THAT(entry({{"a.py", {}}, {"b.py", {}}}),
             testing::has("could start from 'a.py' or 'b.py'"));
}

}  // namespace
}  // namespace joink::judge
