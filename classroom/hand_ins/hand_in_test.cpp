#include "classroom/hand_ins/hand_in.hpp"

#include <set>

#include <fmt/ranges.h>

#include "classroom/hand_ins/collect.hpp"
#include "classroom/hand_ins/limits.hpp"
#include "common/testing/testing.hpp"
#include "common/testing/zip.hpp"
#include "judge/process/child.hpp"

namespace joink::judge {
namespace {

using testing::has;
using testing::zipped;
using Files = std::vector<testing::ZipMember>;

std::vector<HandIn> hand_ins_in(const std::string& path) {
  static const Host host(Settings{});
  Warnings warnings;
  return collect_hand_ins(host, {}, {.path = path}, {}, warnings, {});
}

// Gives a line for each program, with its entry and its files, and then the remarks.
std::string programs_in(const HandIn& hand_in) {
  std::set<std::string> lines;
  for (const Attempt& attempt : hand_in.attempts) {
    std::string line = attempt.file.path + (attempt.is_aid ? " (aid):" : ":");
    for (const auto& [name, file] : attempt.sources.files) line += " " + name;
    lines.insert(line + "\n");
  }
  return fmt::format("{}{}", fmt::join(lines, ""), fmt::join(hand_in.remarks, "\n"));
}

std::string programs_in(Files files, const std::string& prefix = "Ann_1_assignsubmission_file/") {
  for (auto& file : files) file.name.insert(0, prefix);
  const testing::Scratch scratch;
  return programs_in(hand_ins_in(scratch.write("class.zip", zipped(files))).at(0));
}

TEST_CASE("a file's name tells its sender") {
  const auto label = [](const std::string& name) {
    const Label found = course_label(name).value_or(plain_label(name, false));
    return fmt::format("{}|{}|{}{}", found.sender.name, found.sender.id, found.rest,
                       found.late ? "|late" : "");
  };
  CHECK(label("Ann Lee_12_assignsubmission_file_a_1_2_b.py") == "Ann Lee|12|a_1_2_b.py");
  CHECK(label("Default group_assignsubmission_file") == "Default group||");
  CHECK(label("lee_ann_LATE_12_345_6_sol-1.py") == "lee_ann|12|6_sol-1.py|late");
  CHECK(label("leeann_12_text.html") == "leeann|12|text.html");
  CHECK(label("LATE_anon_aB3x_345_sol.py") == "anon|aB3x|sol.py|late");
  CHECK(label("W 3_a_lee_attempt_2026-03-01-10-00-00_a_b.py") ==
        "a_lee||2026-03-01-10-00-00/a_b.py");
  CHECK(without_copy_number("a-b-3f2b8c1e-7a4d-4e96-b0c5-912345678901.py") == "a-b.py");
  CHECK(label("ann_lee_2.tar.gz") == "ann_lee_2||ann_lee_2.tar.gz");
  CHECK(label("lee.c.py") == "lee.c||lee.c.py");
}

TEST_CASE("a program is told from its helpers, its tests and its old versions") {
  CHECK(programs_in({{"p/sol.py", "from lib.maths import twice\nopen('primes.txt')"},
                     {"p/lib/__init__.py", ""},
                     {"p/lib/maths.py", "def twice(): pass"},
                     {"p/primes.txt", "2"},
                     {"p/test_sol.py", "import sol"},
                     {"p/venv/lib/site.py", "x"}}) ==
        "p/sol.py: lib/__init__.py lib/maths.py primes.txt sol.py\n"
        "p/test_sol.py (aid): lib/__init__.py lib/maths.py primes.txt sol.py test_sol.py\n");
  CHECK(programs_in({{"main.cpp", "int main() {}"},
                     {"add.cpp", "int add;"},
                     {"old/main.cpp", "int main() {;}"},
                     {"old/add.cpp", "int add;"},
                     {"cmake-build-debug/CMakeFiles/id.cpp", "int main() {}"}}) ==
        "main.cpp: add.cpp main.cpp\nold/main.cpp: add.cpp main.cpp\n");
  CHECK(programs_in({{"main.cpp", "#include \"add.cpp\"\nint main() {}"},
                     {"add.cpp", "// int main() {}"}}) == "main.cpp: add.cpp.h main.cpp\n");
  CHECK(programs_in({{"Main.java", "class Main { void main(String[] a) { Io.read(); } }"},
                     {"Draft.java", "class Main { void main(String[] a) {} }"},
                     {"Io.java", "class Io { void main(String[] a) {} }"},
                     {"MainTest.java", "class MainTest {}"}}) ==
        "Draft.java: Draft.java\nIo.java: Io.java\nMain.java: Io.java Main.java\nnot used: "
        "'MainTest.java'");
}

TEST_CASE("a student who handed in only leftovers still has a hand-in") {
  CHECK(programs_in({{".DS_Store", "x"}}) == "the hand-in is empty");
  CHECK(programs_in({{"sol.py~", "x"}}, "leeann_1_7_") == "the hand-in is empty");
}

TEST_CASE("a helper that Canvas has renamed gets its name back") {
  CHECK(programs_in({{"7_sol-2.py", "import maths"}, {"8_maths-2.py", "x = 1"}}, "leeann_1_") ==
        "sol-2.py: maths.py sol-2.py\n");
}

TEST_CASE("a hand-in past a limit is refused by name, and the rest of it is still read") {
  const std::string huge(hand_in_limits::source_bytes + 1, ' ');
  CHECK(programs_in({{"huge.py", huge}, {"sol.py", "x"}}) ==
        "sol.py: sol.py\n'huge.py': a student's programs may have 16 MiB in all");
  std::string nested = zipped({{"sol.py", "x"}});
  for (int depth = 0; depth < hand_in_limits::archive_depth; ++depth) {
    nested = zipped({{"a.zip", nested}});
  }
  CHECK_THAT(programs_in({{"a.zip", nested}}), has("nested only 3 deep"));
  // The central directory has a member's size at this offset.
  std::string lying = zipped({{"sol.py", std::string(5000, 'x')}});
  lying.replace(lying.find("PK\1\2") + 24, 2, "\1\0", 2);
  CHECK_THAT(programs_in({{"a.zip", lying}}), has("'a.zip/sol.py': it cannot be read"));
}

TEST_CASE("a link is not followed, and a zipped folder is a class") {
  const testing::Scratch scratch;
  scratch.write("class/bob/sol.py", "x");
  std::filesystem::create_directory_symlink("bob", scratch.path("class/ann"));
  CHECK_THAT(programs_in(hand_ins_in(scratch.path("class")).at(0)), has("it is a link"));
  const std::string zip = zipped({{"class/ann.py", "x"},
                                  {"class/README.md", "x"},
                                  {"class/bob/a.py", "x"},
                                  {"__MACOSX/class/._ann.py", "x"}});
  CHECK(hand_ins_in(scratch.write("class.zip", zip)).size() == 2);
}

TEST_CASE("a download is found in its folder, and other names are not taken for Canvas's") {
  const testing::Scratch scratch;
  scratch.write("one/download.zip", zipped({{"ann_1_5_a.py", "x"}, {"bob_2_6_a.py", "y"}}));
  scratch.write("one/ann_1_5_a.py", "x");
  CHECK(hand_ins_in(scratch.path("one")).size() == 2);
  CHECK(programs_in(hand_ins_in(scratch.path("one")).at(0)) == "a.py: a.py\n");
  for (const char name : std::string("abcdef")) {
    scratch.write(fmt::format("two/hw_1_2024_{}.py", name), "x");
  }
  CHECK(hand_ins_in(scratch.path("two")).size() == 6);
}

TEST_CASE("archives other than zips are opened too") {
  if (!find_program("bsdtar")) {
    testing::skip("bsdtar is not installed");
    return;
  }
  const testing::Scratch scratch;
  scratch.write("é/sol.py", "x");
  scratch.write("class/cyd.rar", "Rar!\x1a\x07 cut short");
  for (const char* name : {"class/ann.7z", "class/bob.tar.gz"}) {
    testing::run({"bsdtar", "-acf", name, "é"},
                 {.folder = scratch.path(), .environment = {"LC_ALL=C.UTF-8"}});
  }
  const std::vector<HandIn> hand_ins = hand_ins_in(scratch.path("class"));
  CHECK(programs_in(hand_ins.at(0)) == "ann.7z/é/sol.py: sol.py\n");
  CHECK(programs_in(hand_ins.at(1)) == "bob.tar.gz/é/sol.py: sol.py\n");
  CHECK_THAT(programs_in(hand_ins.at(2)), has("it is damaged"));
}

}  // namespace
}  // namespace joink::judge
