#include <csignal>
#include <thread>

#include "common/testing/generated_problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* noise = "$(od -An -N8 -tx8 /dev/urandom)";

}  // namespace

TEST_CASE("each kind of entry gives its files, and the result verifies") {
  const GeneratedProblem problem;
  problem.script("problem/generators/both", "echo 6 > $1.in; echo 012 > $1.ans");
  problem.write("problem/generators/main.sh", ". ${0%/*}/part.sh");
  problem.write("problem/generators/lib/part.sh", "echo 7");
  problem.write("problem/generators/hand/a.in", "8\n");
  problem.write("problem/generators/generators.yaml", R"(
generators: {joined: [main.sh, lib/part.sh]}
data:
  sample:
    data: {one: {in: '1', in.download: {link: in}, yaml: {description: The least.}}}
  secret:
    test_group.yaml: {input_validator_args: [9], output_validator_args: [float_tolerance, 0]}
    include: [sample]
    data:
      - said: {generate: 'say {count}', count: 4..=5}
      - both: both {name}
      - joined: joined
      - copied: {copy: hand/a}
)");
  CHECK(problem.build().out == "problem: wrote 19 files, removed 0\n");
  CHECK(problem.secret("2-said-5.ans") == "10\n");
  CHECK(problem.secret("3-both.ans") == "012\n");
  CHECK(problem.secret("4-joined.in") == "7\n");
  CHECK(problem.secret("5-copied.ans") == "16\n");
  CHECK(fs::read_symlink(problem.path("problem/data/secret/one.in")) == "../sample/one.in");
  CHECK(problem.secret("one.in.download") == "1\n");
  CHECK(problem.verify().status == 0);
  CHECK(problem.build().out == "problem: up to date\n");
}

TEST_CASE("a generator that varies is named, and only what has changed is made again") {
  const GeneratedProblem problem;
  problem.script("problem/generators/noisy", std::string("echo 3 ") + noise);
  problem.script("problem/submissions/accepted/right", std::string("echo ") + noise);
  problem.list_tests("[{a: noisy}, {b: say 2}]");
  CHECK_THAT(problem.build().err,
             has("generators/noisy is not deterministic") && !has("say is not deterministic"));
  const std::string input = problem.secret("1-a.in");
  const std::string answer = problem.secret("1-a.ans");

  problem.list_tests("[{new: say 1}, {a: noisy}]");
  const Finished renumbered = problem.build();
  CHECK(renumbered.out == "problem: wrote 4 files, removed 4\n");
  CHECK_THAT(renumbered.err, has("generators/noisy is not deterministic") &&
                                 has("removed the test data/secret/2-b.in") && !has("1-a.in"));
  CHECK(problem.secret("2-a.in") == input);
  CHECK(problem.secret("2-a.ans") == answer);

  problem.script("problem/submissions/accepted/right", "echo changed");
  CHECK(problem.build().out == "problem: wrote 2 files, removed 0\n");
  CHECK(problem.secret("2-a.in") == input);
  problem.script("problem/generators/say", "echo \"$1$1\"");
  CHECK(problem.build().out == "problem: wrote 1 file, removed 0\n");
  problem.script("problem/input_validators/range", "exit 43");
  CHECK(problem.build().status == 2);
}

TEST_CASE("a failed build names each test at fault, and leaves the earlier data whole") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 1}");
  REQUIRE(problem.build().status == 0);
  fs::copy(problem.path("problem"), problem.path("before"), fs::copy_options::recursive);
  const auto complaints_about = [&](const std::string& tests) {
    problem.list_tests(tests);
    const Finished failed = problem.build();
    CHECK(failed.status == 2);
    CHECK(
        run({"diff", "-r", "-x", "generators", "before", "problem"}, problem.launch()).out.empty());
    return failed.err;
  };
  problem.script("problem/generators/crash", "echo 1; echo broken >&2; exit 3");
  problem.script("problem/generators/mute", "");
  CHECK_THAT(
      complaints_about("{a: say 2, b: crash x, c: mute, d: {copy: gone}}"),
      has("generators.yaml:3:22: secret/b: 'crash x' failed: exited with status 3\nbroken") &&
          has("secret/c: 'mute' printed nothing") && has("no generators/gone.in to copy"));
  CHECK_THAT(complaints_about("{a: sey 1}"), has("no generators/sey; did you mean 'say'?"));
  CHECK_THAT(
      complaints_about("{a: say 5, b: {include: [a], testdata.yaml: {input_validator_flags: 4}}}"),
      has("secret/b/a: its input is not valid, since range rejects it: too large"));
  CHECK_THAT(complaints_about("{a: {generate: say 2, solution: /generators/crash}}"),
             has("secret/a: generators/crash failed"));
  CHECK_THAT(complaints_about("{a: {in: '2', solution: }}"), has("this test has no answer"));
}

TEST_CASE("an interrupted build leaves the earlier data whole, and no draft") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 1}");
  REQUIRE(problem.build().status == 0);
  problem.script("problem/generators/slow", "sleep 100");
  problem.list_tests("{a: say 7, b: slow}");
  const auto has_draft = [&] {
    return std::ranges::any_of(std::vector(fs::directory_iterator(problem.path("problem")), {}),
                               is_draft);
  };
  Child build({"joink-package", "build", "problem"}, problem.launch());
  while (!has_draft() && build.messages_so_far().empty()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(build.pid(), SIGINT);
  CHECK(build.wait().status == 128 + SIGINT);
  CHECK(problem.secret("a.in") == "1\n");
  CHECK_FALSE(has_draft());
}

TEST_CASE("a generator is tried again with the next seed, and sees nothing of the package") {
  const GeneratedProblem problem;
  problem.script(
      "problem/generators/picky",
      "[ ! -e " + problem.path("problem") + " ] && [ $(($1 % 5)) = 0 ] && echo $(($1 % 1000))");
  problem.list_tests("{a: {generate: 'picky {seed}', retries: 5}}");
  REQUIRE(problem.build().status == 0);
  CHECK(std::stol(problem.secret("a.in")) % 5 == 0);
}

TEST_CASE("the setter's files stay, and those that another tool made alike are taken over") {
  const GeneratedProblem problem;
  problem.add_test("secret/g/a", 1);
  problem.add_test("secret/mine", 9);
  problem.write("problem/data/secret/g/test_group.yaml", "input_validator_args:\n- '7'\n");
  problem.list_tests("{g: {test_group.yaml: {input_validator_args: [7]}, data: {a: say 1}}}");
  const Finished taken = problem.build();
  CHECK(taken.out == "problem: up to date\n");
  CHECK_THAT(taken.err, has("mine.in: generators.yaml does not list 1 test"));

  problem.list_tests("{mine: say 3}");
  CHECK_THAT(problem.build().err, has("that it did not make") && has("secret/mine.in"));
  problem.list_tests("{b: say 3}");
  CHECK(problem.build().out == "problem: wrote 2 files, removed 3\n");
  CHECK_FALSE(problem.holds("data/secret/g"));
  CHECK(problem.secret("mine.in") == "9\n");

  fs::remove_all(problem.path("problem/generators"));
  CHECK(problem.build().out == "problem: up to date\n");
  CHECK(problem.secret("b.ans") == "6\n");
}

TEST_CASE("plain data is validated and answered, and the setter's answers stay") {
  const GeneratedProblem problem;
  problem.write("problem/data/secret/new.in", "4\n");
  problem.add_test("secret/answered", "5", "mine");
  CHECK(problem.build().out == "problem: wrote 1 file, removed 0\n");
  problem.write("problem/data/secret/new.in", "6\n");
  CHECK(problem.build().status == 0);
  CHECK(problem.secret("new.ans") == "12\n");

  problem.write("problem/data/secret/new.ans", "edited\n");
  CHECK(problem.build().out == "problem: up to date\n");
  CHECK(problem.secret("answered.ans") == "mine\n");
  problem.write("problem/data/secret/answered.yaml", "input_validator_args: ['4']");
  CHECK_THAT(problem.build().err, has("answered.in: secret/answered: its input is not valid"));
}

TEST_CASE("the answers come from the model's entry point, and a model that fails gives way") {
  const GeneratedProblem problem;
  problem.add_test("sample/1", 1);
  problem.write("problem/data/secret/a.in", "5\n");
  problem.write("problem/submissions/accepted/model/main.py", "print(2)");
  problem.write("problem/submissions/accepted/model/solve.py", "print(int(input()) + 1)");
  problem.write("problem/submissions/submissions.yaml",
                "accepted/model: {model_solution: true, entrypoint: solve.py}");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.secret("a.ans") == "6\n");
  problem.add_test("sample/2", 2);
  CHECK_THAT(problem.build().err,
             has("accepted/model fails sample/2, so the answers come from accepted/right"));
  CHECK(problem.secret("a.ans") == "10\n");
}

TEST_CASE("a validator that could not run sees the inputs once it can") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 500}");
  problem.write("problem/input_validators/strict.shy", "exit 43");
  const auto build_with = [&](const std::string& tool) {
    problem.write("shy.yaml", "format: 1\nlanguages: {shy: {extensions: [.shy], tool: " + tool +
                                  ", run: ['{tool}', '{folder}/{entry}']}}");
    return run({"joink-package", "build", "problem", "--languages", "shy.yaml"}, problem.launch());
  };
  for (int time = 0; time < 2; ++time) CHECK_THAT(build_with("absent").err, has("shy: not run"));
  CHECK_THAT(build_with("bash").err, has("strict.shy rejects it"));
}

TEST_CASE("a file that looks like a test and is none gets a warning") {
  const GeneratedProblem problem;
  for (const char* name : {"1.in", "exactly 50.in", "extra.txt"}) {
    problem.write(std::string("problem/data/secret/") + name, "4\n");
  }
  CHECK_THAT(problem.build().err,
             has("exactly 50.in: it is ignored") && has("extra.txt: it is no test"));
}

TEST_CASE("a sample of an interactive problem gets the solution's dialogue") {
  const GeneratedProblem problem;
  problem.write("problem/problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n");
  problem.script("problem/output_validator/run", "cat \"$1\"; read -r said; exit 42");
  problem.write("problem/generators/generators.yaml", "data: {sample: {data: {a: say 4}}}");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.read("problem/data/sample/a.interaction") == "<4\n>8\n");
  CHECK(problem.read("problem/data/sample/a.ans").empty());
}

TEST_CASE("one broken problem of a contest does not stop the others") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 1}");
  problem.write("broken/problem.yaml", "limits: [");
  const Finished built = problem.build({"."});
  CHECK(built.status == 2);
  CHECK_THAT(built.out, has("broken: failed\n") && has("problem: wrote 2 files"));
  CHECK_THAT(built.err, has("broken/problem.yaml:1:"));
}

TEST_CASE("a template takes a seed, and none of Rotate's other choices") {
  const Scratch files;
  const auto start = [&](const std::string& words) {
    return run(split_words("joink-package new --template interactive " + words),
               {.folder = files.path()});
  };
  CHECK_THAT(start("a --max-n 5").err, has("--max-n goes only with --template rotate"));
  REQUIRE(start("a --seed 1").status == 0);
  REQUIRE(start("b --seed 2").status == 0);
  CHECK(files.read("a/data/secret/6-large-1.in") != files.read("b/data/secret/6-large-1.in"));
  CHECK(files.read("a/problem.yaml") != files.read("b/problem.yaml"));
}

TEST_CASE("an input that is edited while it is answered does not get that answer") {
  const GeneratedProblem problem;
  const std::string input = problem.write("problem/data/secret/b.in", "2\n");
  problem.write("problem/data/secret/a.in", "1\n");
  const std::string flag = problem.write("edit", "");
  problem.solution("problem/submissions/accepted/right",
                   fmt::format("rm {} 2> /dev/null && echo 7 > {}", flag, input));
  CHECK_THAT(problem.build({"problem", "--no-sandbox", "--jobs=1"}).err,
             has("b.in: it changed during the build"));
  CHECK_FALSE(problem.holds("data/secret/a.ans"));
  problem.write("problem/data/secret/b.in", "2\n");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.secret("b.ans") == "4\n");
}

TEST_CASE("a build under --no-cache runs every program again, and drops what a failed one saved") {
  const GeneratedProblem problem;
  problem.script("problem/generators/noisy", std::string("echo 3 ") + noise);
  problem.script("problem/submissions/accepted/right", "echo");
  problem.list_tests("{a: noisy}");
  REQUIRE(problem.build().status == 0);
  const std::string first = problem.secret("a.in");
  REQUIRE(problem.build({"problem", "--no-cache"}).status == 0);
  CHECK(problem.secret("a.in") != first);

  problem.script("problem/generators/moody", "cat " + problem.write("mood", "5000\n"));
  problem.list_tests("{a: moody}");
  REQUIRE(problem.build({"problem", "--no-sandbox"}).status == 2);
  problem.write("mood", "6000\n");
  REQUIRE(problem.build({"problem", "--no-sandbox", "--no-cache"}).status == 2);
  problem.write("mood", "5\n");
  CHECK(problem.build({"problem", "--no-sandbox"}).status == 0);
}

TEST_CASE("a step is taken again when a library that its program used has changed") {
  const GeneratedProblem problem;
  fs::permissions(problem.path(), fs::perms(0755));
  problem.write("config/joink/languages.yaml",
                "format: 1\nlanguages: {x: {extensions: [.x], tool: sh, run: ['{tool}', "
                "'{entry}'], expose: [" +
                    problem.path("lib") + "]}}");
  problem.write("problem/generators/most.x", "cat " + problem.path("lib/most"));
  problem.list_tests("{a: most.x}");
  problem.write("lib/most", "5000\n");
  CHECK_THAT(problem.build().err, has("too large"));
  for (const char* most : {"5\n", "7\n"}) {
    problem.write("lib/most", most);
    REQUIRE(problem.build().status == 0);
    CHECK(problem.secret("a.in") == most);
  }
  CHECK(problem.build().out == "problem: up to date\n");
}

TEST_CASE("a build keeps the rights of the folders in data/") {
  const GeneratedProblem problem;
  problem.write("problem/data/secret/closed/a.in", "1\n");
  const std::map<std::string, fs::perms> rights = {{"problem/data", fs::perms(02777)},
                                                   {"problem/data/secret", fs::perms(01775)},
                                                   {"problem/data/secret/closed", fs::perms(0700)}};
  for (const auto& [folder, mode] : rights) fs::permissions(problem.path(folder), mode);
  REQUIRE(problem.build().out == "problem: wrote 1 file, removed 0\n");
  for (const auto& [folder, mode] : rights) {
    CHECK(fs::status(problem.path(folder)).permissions() == mode);
  }
}

TEST_CASE("no answer is written that contradicts an .out file") {
  const GeneratedProblem problem;
  problem.write("problem/data/secret/a.in", "4\n");
  problem.write("problem/data/secret/a.out", "9\n");
  CHECK_THAT(problem.build().err, has("accepted/right contradicts data/secret/a.out: line 1"));
  CHECK_FALSE(problem.holds("data/secret/a.ans"));
  problem.write("problem/data/secret/a.out", " 8\r\n");
  CHECK(problem.build().status == 0);
}

TEST_CASE("a validator that is linked as a generator sees the folder's name, as under BAPCtools") {
  const GeneratedProblem problem;
  problem.script("problem/input_validators/both/run",
                 "case $0 in */generators/*) echo 9 ;; *) exit 42 ;; esac");
  fs::create_directory_symlink("../input_validators/both", problem.path("problem/generators/both"));
  problem.list_tests("{a: both}");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.secret("a.in") == "9\n");
}

TEST_CASE("a constant that is a bare number is filled in as BAPCtools prints it") {
  const GeneratedProblem problem;
  problem.write("problem/problem.yaml", R"(problem_format_version: 2025-09
constants: {a: 100_000, b: '1_0', c: -0x1_0, d: 1e3, e: {value: 0.0000010, tex: 1_0}, f: 1_a})");
  problem.script("problem/generators/say", "echo 1 \"$@\"");
  problem.list_tests("{a: 'say {{a}} {{b}} {{c}} {{d}} {{e.value}} {{e.tex}} {{f}}'}");
  problem.script("problem/submissions/accepted/right", "echo");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.secret("a.in") == "1 100000 1_0 -16 1000.0 1e-06 1_0 1_a\n");
}

TEST_CASE("a generator's header may be a link to one that the contest shares") {
  const GeneratedProblem problem;
  problem.write("problem/generators/most.c",
                "#include <stdio.h>\n#include \"most.h\"\nint main() { puts(MOST); }");
  problem.write("shared/most.h", "#define MOST \"9\"\n");
  fs::create_symlink("../../shared/most.h", problem.path("problem/generators/most.h"));
  problem.list_tests("{a: most.c}");
  REQUIRE(problem.build().status == 0);
  CHECK(problem.secret("a.in") == "9\n");
  problem.write("shared/most.h", "#define MOST \"8\"\n");
  CHECK_THAT(problem.verify().err, has("a.in is not up to date"));
}

}  // namespace joink::testing
