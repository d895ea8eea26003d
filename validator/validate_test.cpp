#include "validator/validate.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

constexpr const char* good = "1\n3 3\n.R.\n.BR\n.BR\n";
constexpr const char* unreachable = "1\n3 3\nB..\nR..\nR..\n";

std::string empty_board(int n) {
  std::string text = fmt::format("1\n{} 3\n", n);
  for (int row = 0; row < n; ++row) text += std::string(n, '.') + "\n";
  return text;
}

int status_of(std::vector<std::string> options, const std::string& input) {
  options.insert(options.begin(), "joink-validate");
  return run(options, {.input = input}).status;
}

}  // namespace

TEST_CASE("several faults are reported, each with its place, case and cause") {
  const std::string input =
      "4\n3 3\n...\nR..\n.B.\n3 3 \n..\n.x.\n...\n3 3\n...\nBB.\nRRR\n3 3\n...\n...\nR.R\n";
  CHECK(validate(text_source(input, "a.in"), {}).report() ==
        "a.in:4:1: case 1: 'R' floats above an empty cell; pieces must rest on something\n"
        "a.in:6:4: case 2: trailing white space\n"
        "a.in:7:3: case 2: row 1 of 3 has 2 cells; expected 3\n"
        "a.in:8:2: case 2: expected '.', 'R' or 'B', found 'x'\n"
        "a.in:13:1: case 3: the game is already won before the turn (K = 3): Red has 3 in a "
        "horizontal line from row 3, column 1 to row 3, column 3\n"
        "a.in:14:1: case 4: unbalanced: 2 red and 0 blue pieces; players take turns, so the counts "
        "differ by at most one\n");
}

TEST_CASE("a piece is located in the file even when blank lines and indents have moved it") {
  CHECK_THAT(validate(text_source("1\n3 3\n...\n\n  .R.\nB..\n", "a.in"), {}).report(),
             has("a.in:5:4: case 1: 'R' floats"));
}

TEST_CASE("the list of faults is bounded") {
  std::string input = "100\n";
  for (int i = 0; i < 100; ++i) input += "3 3\n...\n...\nRR.\n";
  const Validation result = validate(text_source(input), {});
  CHECK(result.faults.size() == Validation::most_faults);
  CHECK_THAT(result.report(), has("stopped after 20 faults"));
}

TEST_CASE("limits come from the group, and can be raised") {
  CHECK(status_of({"--group", "small", "--testset", "tests"}, empty_board(7)) == 0);
  CHECK(status_of({"--group", "small"}, empty_board(8)) == 1);
  CHECK(status_of({}, empty_board(50)) == 0);
  CHECK(status_of({}, empty_board(51)) == 1);
  CHECK(status_of({"--max-n", "51"}, empty_board(51)) == 0);
  CHECK(status_of({"--group", "huge"}, good) == 2);
}

TEST_CASE("each protocol has its exit codes") {
  CHECK(status_of({"--protocol", "icpc"}, good) == 42);
  CHECK(status_of({"--protocol", "icpc"}, unreachable) == 43);
  CHECK(status_of({"--protocol", "testlib"}, good) == 0);
  CHECK(status_of({"--protocol", "testlib"}, unreachable) == 3);
  CHECK(status_of({"--skip-reachability"}, unreachable) == 0);
}

TEST_CASE("every file is checked, also after one that cannot be read") {
  const Scratch files;
  files.write("good.in", good);
  files.write("bad.in", unreachable);
  const Finished result =
      run({"joink-validate", "bad.in", "absent.in", "good.in"}, {.folder = files.path()});
  CHECK(result.status == 2);
  CHECK(result.out == "bad.in: rejected\ngood.in: ok, 1 case\n");
  CHECK_THAT(result.err, has("bad.in:2:1: case 1: unreachable") && has("cannot open absent.in"));
}

TEST_CASE("--fix writes nothing when a fault is not one of form") {
  const Finished result =
      run({"joink-validate", "--fix"}, {.input = "1\r\n3 3\r\nB..\r\nR..\r\nR..\r\n"});
  CHECK(result.status == 1);
  CHECK(result.out.empty());
  CHECK_THAT(result.err, has("unreachable"));
}

TEST_CASE("every option of a testlib validator is taken, and changes no verdict") {
  const std::vector<std::string> options = {"--protocol",
                                            "testlib",
                                            "--testset",
                                            "tests",
                                            "--group",
                                            "",
                                            "--testCase",
                                            "1",
                                            "--testCaseFileName",
                                            "case.txt",
                                            "--testMarkupFileName",
                                            "markup.txt",
                                            "--testOverviewLogFileName",
                                            "overview.log"};
  CHECK(status_of(options, empty_board(50)) == 0);
  CHECK(status_of(options, unreachable) == 3);
}

TEST_CASE("a checkpoint that throws stops the validation") {
  int calls = 0;
  const Checkpoint stop_at_second = [&] {
    if (++calls == 2) throw std::domain_error("stop");
  };
  CHECK(validate(text_source(good), {.checkpoint = stop_at_second}).valid());
  CHECK_THROWS_AS(validate(text_source(good), {.checkpoint = stop_at_second}), std::domain_error);
}

}  // namespace joink::testing
