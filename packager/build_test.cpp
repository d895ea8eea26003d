#include "common/testing/generated_problem.hpp"
#include "common/testing/small_set.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* plan = "generators/plan.yaml";
constexpr const char* short_input = "data/secret/small/short.in";

}  // namespace

TEST_CASE("no change means no work, and one change touches only its own files") {
  const SmallSet set;
  const auto written_at = [&](const std::string& name) {
    return fs::last_write_time(set.files.path("set/" + name));
  };
  const auto ledger_time = written_at(".joink-build");
  const auto input_time = written_at(short_input);
  CHECK(set.build().out == "set: up to date\n");
  CHECK(written_at(".joink-build") == ledger_time);

  set.edit(plan, "name: long", "name: longer");
  CHECK(set.build().out == "set: wrote 3 files, removed 3\n");
  CHECK_FALSE(set.holds("data/secret/large/long.in"));
  CHECK(written_at(short_input) == input_time);
}

TEST_CASE("a choice in the plan reaches the data, the validator, the checker and the statement") {
  const SmallSet set;
  set.edit(plan, "max-n: 50", "max-n: 64");
  set.edit(plan, "format: 1", "format: 1\nrotation: ccw");
  REQUIRE(set.build().status == 0);
  CHECK_THAT(set.read("statement/problem.en.md"),
             has("**counter-clockwise**") && has("N is from 3 to 64"));
  CHECK_THAT(set.read("input_validators/validate/validate.cpp"), has(R"({"large", {64, 100}})"));
  CHECK(set.read("output_validator/check.cpp").starts_with("#define JOINK_ROTATION \"ccw\""));
  CHECK(set.read("data/invalid_input/n-too-large.in").starts_with("1\n65 3\n"));
  CHECK(set.command("joink-solve --rotation ccw set/data/sample/one.in").out == "Case #1: Red\n");
}

TEST_CASE("a file that the build did not make is never replaced or deleted") {
  const SmallSet set;
  set.write("data/secret/small/notes.txt", "mine");
  set.write(short_input, "edited");
  set.edit(plan, "name: short", "name: brief");
  const Finished refused = set.build();
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, has(short_input));
  CHECK(set.read(short_input) == "edited");
  CHECK_FALSE(set.holds("data/secret/small/brief.in"));

  fs::remove(set.files.path("set/") + short_input);
  CHECK(set.build().status == 0);
  CHECK(set.read("data/secret/small/notes.txt") == "mine");
}

TEST_CASE("an input added by hand is validated against its group, and answered") {
  const SmallSet set;
  set.write("data/secret/small/mine.in", set.read("data/secret/large/long.in"));
  CHECK_THAT(set.build().err, has("mine.in:2:1: case 1: N must be from 3 to 7"));
  set.write("data/secret/small/mine.in", "1\n3 3\n.R.\n.BR\n.BR\n");
  set.write("data/secret/small/mine.ans", "Case #1: Blue\n");
  CHECK_THAT(set.build().err, has("mine.ans:1:1: case 1: the answer file says Blue"));
  fs::remove(set.files.path("set/data/secret/small/mine.ans"));
  CHECK(set.build().status == 0);
  CHECK(set.read("data/secret/small/mine.ans") == "Case #1: Red\n");
}

TEST_CASE(
    "a build that fails while writing leaves the earlier data whole, and the next one goes on") {
  const SmallSet set;
  fs::copy(set.files.path("set/data"), set.files.path("before"), fs::copy_options::recursive);
  set.edit(plan, "format: 1", "format: 1\nseed: 2");
  set.edit(plan, "{n: 40,", "{count: 20, n: 40,");
  const Finished failed =
      run({"bash", "-c", "ulimit -f 8; joink-package build set"}, {.folder = set.files.path()});
  CHECK(failed.status == 2);
  CHECK_THAT(failed.err, has("File too large"));
  CHECK(set.command("diff -r before set/data").status == 0);
  CHECK(set.build().status == 0);
  CHECK(set.read("data/secret/large/long.in").starts_with("20\n"));
}

TEST_CASE("a record cannot point outside the problem set") {
  const SmallSet set;
  set.write(".joink-build", "joink-build 1\nrecipe \n00 ../canary\n");
  CHECK_THAT(set.build().err, has(".joink-build:3:1: this record of the last build is damaged"));
}

TEST_CASE("a plain new problem set is ours under a new uuid, and needs a free folder") {
  const Scratch files;
  REQUIRE(run({"joink-package", "new", files.path()}).status == 0);
  const fs::path ours = build_path("share/joink/rotate");
  CHECK(run({"diff", "-rq", "-x", ".*", "-x", "problem.yaml", files.path(), ours}).out.empty());
  CHECK(files.read("problem.yaml") != read_file(ours / "problem.yaml"));
  CHECK_THAT(run({"joink-package", "new", files.path()}).err, has("already exists"));
}

TEST_CASE("a group needs a test, planned or added by hand, and problem.yaml must be readable") {
  const SmallSet set;
  set.edit(plan, "  large:", "  medium: {max-n: 20, points: 5}\n  large:");
  CHECK_THAT(set.build().err, has("plan.yaml:19:3: the group medium has no tests"));
  set.write("data/secret/medium/mine.in", "1\n3 3\n...\n...\n...\n");
  CHECK(set.build().status == 0);
  set.write("problem.yaml", "limits: [");
  CHECK_THAT(set.build().err, has("problem.yaml:1:") && has("not valid YAML"));
}

TEST_CASE("a group that is a link is left as it is") {
  const SmallSet set;
  fs::rename(set.files.path("set/data/secret/large"), set.files.path("store"));
  fs::create_directory_symlink(set.files.path("store"), set.files.path("set/data/secret/large"));
  set.edit(plan, "name: long", "name: longer");
  CHECK_THAT(set.build().err, has("large: a build cannot change files through a link"));
  CHECK(set.holds("data/secret/large/long.in"));
}

TEST_CASE("a build clears the drafts that a killed one left, and none of the setter's files") {
  const SmallSet set;
  set.write(".joink-draft-Ab12Cd/data/secret/small/half.in", "1\n");
  set.write("statement/.joink-draft-77-1234", "half a state");
  set.write(".joink-backup", "mine");
  CHECK(set.build().status == 0);
  CHECK_FALSE(set.holds(".joink-draft-Ab12Cd"));
  CHECK_FALSE(set.holds("statement/.joink-draft-77-1234"));
  CHECK(set.read(".joink-backup") == "mine");
}

TEST_CASE("a package that is edited while it is verified is not exported") {
  const GeneratedProblem problem;
  problem.add_test("secret/1", 1);
  const std::string edited =
      problem.path(GENERATE("problem/data/secret/1.in", "problem/problem.yaml"));
  problem.solution("problem/submissions/accepted/right", "echo >> " + edited);
  const Finished exported =
      run(split_words("joink-package export problem --format kattis --out a.zip --no-sandbox"),
          problem.launch());
  CHECK_THAT(exported.err, has(fs::path(edited).filename().string() + ": it changed during the"));
  CHECK_FALSE(fs::exists(problem.path("a.zip")));
}

}  // namespace joink::testing
