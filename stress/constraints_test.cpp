// joink-stress with no package: constraints, a folder of samples, and perhaps a brute force.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/rules/learning.hpp"
#include "search/generate/compose.hpp"
#include "search/generate/edit.hpp"
#include "search/testing/random_constraints.hpp"

namespace joink::testing {
namespace {

struct Contestant : Problem {
  Contestant() : Problem("name: Sum\nlimits: {time_limit: 20}\n") {
    for (const auto& [name, type] : {std::pair("right.c", "long"), {"narrow.c", "int"}}) {
      write(name, std::string("#include <stdio.h>\nint main(void) { long n, x; ") + type +
                      R"( s = 0; scanf("%ld", &n);
while (n--) scanf("%ld", &x), s += x; printf("%ld\n", (long)s); })");
    }
  }

  Finished shell(const std::string& line) const { return run({"bash", "-c", line}, launch()); }
  Finished find(const std::string& line) const {
    return shell("joink-stress find --seconds 1000 --shrink-seconds 1000 " + line);
  }
};

constexpr const char* list = " --constraints 'n <= 2e5; a[n] <= 1e9'";

}  // namespace

TEST_CASE("constraints and a reference give a tiny counterexample, with no example") {
  const Contestant folder;
  const Finished found =
      folder.find(std::string("narrow.c --reference right.c --out bug.in --stats") + list);
  CHECK(found.status == 1);
  CHECK_THAT(found.out, has("wrong answer") && has("\n  compose ") && has("\nshrinking "));
  CHECK(folder.read("bug.in").starts_with("3\n"));
  const std::string replay = found.out.substr(found.out.find("Replay: ") + 8);
  const Finished replayed = folder.shell(replay.substr(0, replay.find('\n')));
  CHECK(replayed.status == 1);
  CHECK_THAT(replayed.err, has("It used "));
}

TEST_CASE("a crash needs no reference, and a large input is described in the user's names") {
  const Contestant folder;
  folder.script("short", R"(read -r n; [ "$n" -le 300 ])");
  const Finished found = folder.find("short --constraints 'size <= 1000; height[size] <= 9'");
  CHECK_THAT(found.out, has("run-time error") && has("In words: size = 301; every height is 1."));
  CHECK_THAT(folder.find(std::string("right.c --files 5") + list).out,
             has("Only crashes and broken limits were looked for"));
}

TEST_CASE(
    "constraints are held to the samples, which may be untidy, and those check the reference") {
  const Contestant folder;
  folder.write("test/sample-1.in", "2 \r\n0 4");
  folder.write("test/sample-1.out", "5\n");
  const Finished refused = folder.find(std::string("right.c --package test") + list);
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has("sample-1.in:2:1: a[1] is 0, but 'a[n] <= 1e9' allows"));
  CHECK(folder.shell(std::string("joink-stress constraints --example test") + list).status == 1);
  folder.write("constraints.txt", "n <= 5\n0 <= a[n] <= 9\n");
  CHECK(folder.shell("joink-stress constraints --package test").out ==
        "1 <= n <= 5\n0 <= a[n] <= 9\n");
  CHECK_THAT(folder.find("narrow.c --reference right.c --package test --files 5").out,
             has("the reference right.c fails the test"));
}

TEST_CASE("constraints are learnt from a validator, and guessed without one") {
  const Contestant folder;
  folder.write("valid.ctd",
               "INT(2, 300, n) NEWLINE REPI(i, n, SPACE) INT(0, 1000000, a[i]) END NEWLINE "
               "ASSERT(UNIQUE(a))");
  folder.write("1.in", "3\n4 9 2\n");
  CHECK(folder.shell("joink-stress constraints --example 1.in --validator valid.ctd --seconds 1000")
            .out == "2 <= n <= 300\n0 <= a[n] <= 1e6 distinct\n");
  CHECK_THAT(folder.find("right.c --reference right.c --example 1.in --files 9").out,
             has("Nothing above n = 3 was tried") && has("--constraints '"));
}

TEST_CASE("a search that compares nothing is no pass") {
  const Contestant folder;
  folder.script("mute", "");
  const Finished mute = folder.find(std::string("mute --reference mute --files 5") + list);
  CHECK(mute.status == 2);
  CHECK_THAT(mute.err, has("--input-file"));
  const Finished idle = folder.find("right.c --reference right.c --generator 'mute {seed}'");
  CHECK(idle.status == 2);
  CHECK_THAT(idle.err, has("prints nothing"));
}

TEST_CASE("outputs that differ in late digits get --tolerance named, and then pass") {
  const Contestant folder;
  folder.script("short", "echo 0.333333333");
  folder.script("long", "echo 0.333333333333");
  CHECK_THAT(folder.find("short --reference long --constraints 'n <= 3'").out, has("--tolerance"));
  CHECK(folder.find("short --reference long --constraints 'n <= 3' --tolerance 1e-6").status == 0);
}

TEST_CASE("a package's constraints validate each group, and are exported as C++ that agrees") {
  const Contestant folder;
  folder.write("problem/input_validators/input.constraints", "n <= 100  # \"n\" ≤ 100 ?\?/\n");
  folder.add_test("sample/1", 3);
  folder.add_test("secret/small/1", 50);
  folder.add_test("secret/large/1", 100);
  folder.solution("problem/submissions/accepted/right");
  folder.write("problem/statement/problem.en.md", "Double n.\n");
  folder.write("problem/data/secret/small/test_group.yaml", "input_validator_args: ['n <= 9']\n");
  CHECK_THAT(folder.shell("joink-judge verify problem").out,
             has("n is 50, but 'n <= 9' allows at most 9"));
  folder.write("problem/data/secret/small/test_group.yaml",
               "input_validator_args: {input.constraints: ['n <= 50']}\n");
  const auto exported = [&](const std::string& target, const std::string& file) {
    const Finished done =
        folder.shell("joink-package export problem --format " + target + " --out " + target +
                     ".zip >&2 && unzip -p " + target + ".zip '" + file + "'");
    INFO(target + ": " + done.err);
    REQUIRE(done.status == 0);
    return done.out;
  };
  const std::string source = exported("bapctools", "*input.cpp");
  CHECK((exported("kattis", "*input.cpp") == source));
  CHECK((exported("domjudge", "*input.cpp") == source));
  CHECK_THAT(folder.shell("unzip -p kattis.zip '*small/testdata.yaml'").out, has("n <= 50"));
  // Polygon's is the same source within an adapter, which holds each group's arguments.
  folder.write("validator.cpp", exported("polygon", "*files/validator.cpp"));
  REQUIRE(folder.shell("g++ -std=c++17 validator.cpp").status == 0);
  CHECK(folder.shell("echo 100 | ./a.out").status == 0);
  CHECK(folder.shell("echo 101 | ./a.out").status == 3);
  CHECK(folder.shell("echo 51 | ./a.out --group small").status == 3);
}

TEST_CASE("the flattened validator agrees with the library on drawn and on edited inputs") {
  using namespace search;
  const Contestant folder;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random({seed});
    const std::string text = random_constraints(random);
    const Beliefs beliefs = given_beliefs(parse_constraints(text, "c"));
    std::string input = any_input_of(beliefs, random);
    for (int edits = 0; edits < 3; ++edits, input = edit_blindly(input, random)) {
      CAPTURE(text, input);
      const Finished checked =
          run({build_path("libexec/joink/joink-constraints"), folder.write("c", text)},
              {.input = input});
      CHECK(checked.status == (complaint_about(beliefs.format(), input, "") ? 43 : 42));
    }
  }
}

}  // namespace joink::testing
