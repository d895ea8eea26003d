#include <csignal>
#include <set>
#include <thread>

#include "common/board/case_file.hpp"
#include "common/board/legality.hpp"
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "generator/exhaustive.hpp"
#include "rotate/corpus.hpp"

namespace joink::testing {
namespace {

// The generous times keep a busy machine from changing the result.
struct Search {
  Scratch files;
  Finished result;

  explicit Search(const std::string& submission, const std::string& options = "") {
    std::vector<std::string> command =
        split_words("joink-stress find --seconds 600 --shrink-seconds 600 --out bug.in " + options);
    command.push_back(source_path("testdata") / submission);
    result = run(command, {.folder = files.path()});
  }

  std::vector<Case> counterexample() const {
    INFO(result.out << result.err);
    REQUIRE(result.status == 1);
    REQUIRE(run({"joink-validate", files.path("bug.in")}).status == 0);
    return read_cases(open_source(files.path("bug.in")));
  }
};

std::string wrong(const std::string& name) { return "rotate/submissions/wrong_answer/" + name; }

}  // namespace

TEST_CASE("a bug is shrunk to a small board, drawn, and replayed by the printed command") {
  const Search search(wrong("half_of_diagonals.cpp"));
  const std::vector<Case> cases = search.counterexample();
  REQUIRE(cases.size() == 1);
  CHECK(cases[0].board.size() == 4);
  CHECK(cases[0].k == 3);
  CHECK_THAT(search.result.out, has("found Neither") && has("winning") && has("falling line"));

  const std::string& out = search.result.out;
  const Finished replay =
      run({"bash", "-c", out.substr(out.find("Replay: ") + 8)}, {.folder = search.files.path()});
  CHECK(replay.status == 1);
  CHECK_THAT(replay.out, has("found Neither"));
}

TEST_CASE("among the smallest boards, shrinking finds one with the fewest pieces") {
  const std::vector<Case> cases =
      Search(wrong("half_of_diagonals.cpp"), "--seed 3").counterexample();
  const int pieces = 16 - cases.at(0).board.count(Cell::Empty);
  const rotate_problem::FileSeries fewer =
      rotate_problem::Corpus{.limits = large_limits}.boards_with_fewer_pieces(4, 3, pieces);
  std::vector<Case> all;
  for (std::size_t index = 0; index < fewer.count; ++index) {
    std::ranges::copy(fewer.file(index), std::back_inserter(all));
  }
  std::size_t expected = 0;
  for_each_legal_case(4, 3, [&](const Case& test) {
    expected += 16 - test.board.count(Cell::Empty) < pieces ? 1 : 0;
  });
  CHECK(all.size() == expected);
  CHECK(run({"joink-stress", "replay", source_path("testdata/" + wrong("half_of_diagonals.cpp"))},
            {.input = format_input(all)})
            .status == 0);
}

TEST_CASE("a seed finds the same counterexample on any number of jobs") {
  CHECK(format_input(Search(wrong("exactly_k.c"), "--seed 5 --jobs 1").counterexample()) ==
        format_input(Search(wrong("exactly_k.c"), "--seed 5 --jobs 3").counterexample()));
}

TEST_CASE("a bug that needs an earlier case shrinks to two") {
  CHECK(Search(wrong("flags_kept_between_cases.c")).counterexample().size() == 2);
}

TEST_CASE("a bug that needs a large board shrinks to a sparse one") {
  const std::vector<Case> cases = Search(wrong("rows_of_32_bits.c")).counterexample();
  REQUIRE(cases.size() == 1);
  CHECK(cases[0].board.size() <= 35);
  CHECK(cases[0].board.count(Cell::Red) < 100);
}

TEST_CASE("a crash and a timeout are failures too") {
  const Search crash("fixtures/stress/moody.c", "--group small --input-file crash");
  CHECK(format_input(crash.counterexample()) == "1\n3 3\n...\n...\n...\n");
  CHECK_THAT(crash.result.out, has("(RTE)") && has("--input-file=crash"));
  const Search slow("fixtures/stress/moody.c", "--group small --input-file spin --time-limit 0.02");
  CHECK(slow.counterexample().size() == 1);
  CHECK_THAT(slow.result.out, has("(TLE)"));
}

TEST_CASE("a submission that fails only sometimes is reported as that") {
  CHECK_THAT(Search("fixtures/stress/moody.c", "--group small").result.out,
             has("It fails only sometimes"));
}

TEST_CASE("a correct solution is not accused, and the report says how much was tried") {
  const Search search("rotate/submissions/accepted/bit_rows.c", "--files 60");
  CHECK(search.result.status == 0);
  CHECK_THAT(search.result.out,
             has("no failure in 60 inputs") && has("with N = 3, but not all with N = 4"));
}

TEST_CASE("the corpus is legal, within limits, and holds every small board when it says so") {
  const rotate_problem::Corpus corpus{.seed = 9, .limits = {20, 30}};
  std::set<std::string> smallest;
  for (std::size_t index = 0; corpus.exhausted_by(index) < 3; ++index) {
    const std::vector<Case> cases = corpus.file(index);
    CHECK(cases.size() <= 30);
    for (const Case& test : cases) {
      if (test.board.size() > 20 || !is_legal(test)) FAIL(format_input({test}));
      if (test.board.size() == 3) smallest.emplace(test.board.text());
    }
  }
  CHECK(smallest.size() == 813);
}

TEST_CASE("Ctrl-C keeps the best counterexample so far") {
  // The clock cannot tell when the search is over, so each try waits twice as long as the last.
  const Scratch files;
  Finished result;
  for (auto wait = std::chrono::milliseconds(500); result.status != 1 && wait.count() < 100'000;
       wait *= 2) {
    Child search({"joink-stress", "find", source_path("testdata/" + wrong("k_capped_at_32.py")),
                  "--out", files.path("bug.in"), "--shrink-seconds", "600"});
    std::this_thread::sleep_for(wait);
    kill(search.pid(), SIGINT);
    result = search.wait();
  }
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("Shrinking was cut short"));
  CHECK(run({"joink-validate", files.path("bug.in")}).status == 0);
}

TEST_CASE(
    "a counterexample outlives a full standard output, and is printed if its file cannot be "
    "written") {
  const Scratch files;
  const auto find = [](const std::string& out, const Launch& launch) {
    return run({"joink-stress", "find", source_path("testdata/" + wrong("no_vertical.c")),
                "--seconds=600", "--shrink-seconds=0", "--out", out},
               launch);
  };
  const Finished unprinted = find(files.path("bug.in"), {.output_path = "/dev/full"});
  CHECK(unprinted.status == 2);
  CHECK_THAT(unprinted.err, has("No space left on device"));

  const Finished unsaved = find("/dev/full", {});
  CHECK(unsaved.status == 2);
  CHECK_THAT(unsaved.out, has("The input is:\n" + files.read("bug.in")));

  const Finished unstarted = find(files.path("no/bug.in"), {});
  CHECK(unstarted.out.empty());
  CHECK_THAT(unstarted.err, has("cannot write") && has("No such file or directory"));
}

TEST_CASE("a package without a plan must bear out the turn, so that nobody is accused wrongly") {
  const Problem problem;
  const std::string right = source_path("testdata/rotate/submissions/accepted/any_turn.py");
  const auto replay = [&](const std::string& options) {
    return run(
        split_words(
            "joink-stress replay --language python3 --package problem - problem/data/secret/1.in " +
            options),
        {.input = read_file(right), .folder = problem.path()});
  };
  problem.add_test("secret/1", "1\n3 3\n.R.\n.BR\n.BR", "Case #1: Red");
  CHECK(replay("").out == "<stdin>: passed\n");
  problem.add_test("secret/1", "1\n3 3\n.R.\nRB.\nRB.", "Case #1: Red");
  CHECK_THAT(replay("").err, has("1.in: its answers are not those of --rotation cw"));
  CHECK(replay("--rotation ccw").status == 1);
  problem.add_test("secret/1", 7);
  CHECK_THAT(replay("--rotation cw").err, has("problem is no Rotate problem"));
  CHECK_THAT(replay("").out, !has("case 1: N = "));
}

TEST_CASE(
    "a folder stands for each submission in it, and one that does not compile stops no other") {
  const Scratch files;
  files.write("class/a.c", "not C");
  files.write("class/b.c", read_file(source_path("testdata/" + wrong("no_vertical.c"))));
  files.write("class/c.c",
              read_file(source_path("testdata/rotate/submissions/accepted/bit_rows.c")));
  const auto find = [&](const std::string& words) {
    return run(split_words("joink-stress find --files 2 --seconds 600 --shrink-seconds 0 " + words),
               {.folder = files.path()});
  };
  const Finished result = find("class");
  CHECK(result.status == 2);
  CHECK_THAT(result.err, has("class/a.c does not compile"));
  CHECK_THAT(result.out, has("class/b.c: wrong answer") && has("replay class/b.c") &&
                             has("class/c.c: no failure"));
  CHECK_THAT(find("class --out bug.in").err, has("it needs one submission"));
  CHECK_THAT(find("class/b.c --out class/b.c").err, has("would replace the source"));
}

TEST_CASE("a search keeps to one group's limits, and not to the widest of several") {
  const Problem problem;
  problem.add_test("secret/1", 1);
  problem.write("problem/generators/plan.yaml",
                "format: 1\ngroups: {many: {max-n: 3}, few: {max-n: 9, max-cases: 2}}\n"
                "tests: [{name: t, group: few, purpose: p, cases: [{}]}]\n");
  CHECK_THAT(run({"joink-stress", "find", "/bin/false", "--package=problem", "--shrink-seconds=0"},
                 problem.launch())
                 .out,
             has(" s: 2 cases"));
}

TEST_CASE("replay warns of an input that the problem does not allow, and draws no huge board") {
  const Finished result =
      run({"joink-stress", "replay", "/bin/false"}, {.input = format_input({{Board(200), 3}})});
  CHECK_THAT(result.err, has("may fail this") && has("N must be from 3 to 50"));
  CHECK_THAT(result.out, has("N = 200") && !has("....."));
}

}  // namespace joink::testing
