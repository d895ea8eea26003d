#include "judge/options/find_submissions.hpp"

#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::has;

TEST_CASE("whatever is left out of a folder is named, unless it is a leftover") {
  const testing::Scratch files;
  for (const char* name : {"ann.py", "ann.py~", "__MACOSX/ann.py", "bob.txt", "cyd.pdf"}) {
    files.write(name, "x");
  }
  std::filesystem::create_symlink("nowhere", files.path("dee.py"));
  Warnings warnings;
  CHECK(find_submissions(Host(Settings{}), {files.path()}, warnings).size() == 1);
  REQUIRE(warnings.size() == 3);
  CHECK_THAT(warnings[0] + warnings[1] + warnings[2],
             has("bob.txt") && has("cyd.pdf") && has("dee.py"));
  CHECK(load({.path = files.path()}).files.size() == 3);
}

TEST_CASE("compiled code is named where its source is missing") {
  const testing::Scratch files;
  for (const char* name : {"ann/src/Main.java", "ann/bin/Main$1.class", "bob.py", "cyd.pyc"}) {
    files.write(name, "x");
  }
  Warnings warnings;
  find_submissions(Host(Settings{}), {files.path()}, warnings);
  std::string said;
  for (const std::string& warning : warnings) said += warning;
  CHECK_THAT(said, has("cyd.pyc: left out, since it is compiled") && !has("Main$1"));
}

TEST_CASE("a folder with two main classes says which one starts") {
  const testing::Scratch files;
  files.write("Draft.java", "class Draft { void main() {} }");
  files.write("Solver.java", "class Solver { void main() {} }");
  Warnings warnings;
  find_submissions(Host({.whole_folders = true}), {files.path()}, warnings);
  CHECK_THAT(warnings.at(0), has("starts from the class 'Draft', but 'Solver'"));
}

}  // namespace
}  // namespace joink::judge
