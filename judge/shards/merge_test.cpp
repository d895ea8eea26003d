#include "judge/shards/merge.hpp"

#include <regex>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/shards/node_comparison.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::Finished;
using testing::has;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class Sharded : public testing::Problem {
 public:
  explicit Sharded(const std::string& yaml = "{name: Double, limits: {time_limit: 5}}")
      : Problem(yaml) {
    add_test("sample/1", 1);
    add_test("secret/a/2", 2);
    add_test("secret/b/3", 3);
  }

  Finished joink(const Words& words) const {
    return testing::run(Words{"joink-judge"} + words, launch());
  }

  // Runs every shard, and returns the names of their reports, the last shard's first.
  Words shards(const Words& command, int count) const {
    Words files;
    for (int i = count; i >= 1; --i) {
      files.push_back(fmt::format("{}.json", i));
      joink(command + Words{"--shard", fmt::format("{}/{}", i, count), "--json", files.back()});
    }
    return files;
  }

  // Returns the exit status, the text, the JSON, the JUnit and the HTML.
  Words every_form(const Words& command) const {
    const Finished finished = joink(
        command + split_words("--verbose --show-output --json j.json --junit j.xml --html j.html"));
    return {std::to_string(finished.status), finished.out, read("j.json"), read("j.xml"),
            read("j.html")};
  }

  std::string refusal(const Words& files) const {
    const Finished finished = joink(Words{"merge"} + files);
    CHECK((finished.status == 2 && finished.out.empty()));
    return finished.err;
  }
};

Words without_measurements(Words forms) {
  const std::regex measurement(R"((_seconds": |_mib": |time=")[-.e0-9]+|[0-9]+\.[0-9]+)");
  for (std::string& form : forms) form = std::regex_replace(form, measurement, "#");
  return forms;
}

TEST_CASE("the shards of a run merge into one machine's reports, where there is no package") {
  const Sharded problem("{name: Double, type: scoring, limits: {time_limit: 5}}");
  problem.solution("class/ann");
  problem.solution("class/b\xff<b>", R"([ $n = 3 ] && printf '\377\0\33[1m' && exit)");
  problem.solution("class/cat", "echo oops >&2; exit 3");
  problem.write("class/notes.doc", "");
  problem.write("class/dan.py", "print(");
  const Words command = {"run", "--package", "problem", "class"};
  const Words whole = problem.every_form(command);
  REQUIRE(whole.front() == "1");

  const Words files = problem.shards(command, GENERATE(2, 5));
  CHECK_THAT(problem.read("1.json"), has("class/ann") && !has("class/dan.py"));
  fs::remove_all(problem.path("problem"));
  fs::remove_all(problem.path("class"));
  const Words merged = problem.every_form(Words{"merge"} + files + Words{"1.json"});
  CHECK(without_measurements(merged) == without_measurements(whole));
}

TEST_CASE("a dialogue, a picture and every digit survive a shard's report") {
  const Sharded problem("{problem_format_version: 2025-09, type: interactive}");
  problem.script("problem/output_validator/run",
                 "cat $1; read -r n; echo '<svg/>' > $3/judgeimage.svg; exit 43");
  Words whole = problem.every_form(
      {"run", "--package", "problem", problem.solution("ann"), "--shard", "1/1"});
  REQUIRE_THAT(whole.back(), has("<img"));
  fs::rename(problem.path("j.json"), problem.path("1.json"));
  whole[2] = whole[2].substr(0, whole[2].find(",\n \"shard\"")) + "\n}\n";
  CHECK(problem.every_form({"merge", "1.json"}) == whole);
}

// Every run is reused after the first verification, so even the times must be the same.
TEST_CASE("the shards of a verification merge into one machine's reports") {
  const Sharded problem;
  problem.script("problem/input_validators/odd/run", "read n; [ $n = 2 ] && exit 43; exit 42");
  problem.solution("problem/submissions/accepted/a");
  problem.solution("problem/submissions/accepted/b", "n=1");
  problem.solution("problem/submissions/wrong_answer/c", "n=1");
  problem.solution("problem/submissions/wrong_answer/d");
  problem.solution("problem/submissions/wrong_answer/e", "[ $n = 3 ] && exit 1; n=0");
  for (const char* copy : {"derived", "unbuildable"}) {
    fs::copy(problem.path("problem"), problem.path(copy), fs::copy_options::recursive);
  }
  problem.write("derived/problem.yaml", "name: Derived");
  problem.script("unbuildable/input_validators/odd/build", "exit 1");
  problem.write("unreadable/problem.yaml", "name: [");

  const Words command =
      Words{"verify"} +
      split_words(GENERATE("problem", "derived", "derived problem unbuildable unreadable",
                           "problem derived --test secret --submission wrong_answer"));
  CAPTURE(command);
  problem.joink(command);
  const Words whole = problem.every_form(command);
  REQUIRE_THAT(whole[1], has("odd rejects it") && has("wrong_answer/d: AC"));
  CHECK(problem.every_form(Words{"merge"} + problem.shards(command, 3)) == whole);
}

TEST_CASE("reports in the first format can still be merged") {
  const Sharded problem;
  const fs::path folder = testing::source_path("testdata/fixtures/shards/format-1");
  const Words forms = problem.every_form({"merge", folder / "1.json", folder / "2.json"});
  CHECK(forms.front() == "1");
  CHECK_THAT(forms[1], has("accepted/right: AC, 1/1 points") && has("accepted/wrong: WA") &&
                           has("expected only AC") && has("| oops") && has("2 surprises"));
  CHECK_THAT(forms.back(), has("<img"));
}

TEST_CASE("merge refuses shards that are missing or do not belong together") {
  const Sharded problem;
  const Words command = {"run", "--package", "problem", problem.solution("ann")};
  problem.shards(command, 2);
  CHECK_THAT(problem.refusal({"2.json", "2.json"}), has("shard 1 of 2 is missing"));

  const auto refusal_of = [&](const Words& other) {
    problem.joink(other + Words{"--json", "other.json"});
    return problem.refusal({"1.json", "other.json"});
  };
  CHECK_THAT(refusal_of(command), has("other.json: this is not the report of a shard"));
  CHECK_THAT(refusal_of(command + Words{"--shard=2/3"}),
             has("other.json: it does not belong with 1.json: the number of shards is 3 here"));
  CHECK_THAT(refusal_of({"verify", "problem", "--shard=2/2"}), has("the command is verify here"));
  const Words second = command + Words{"--shard=2/2"};
  CHECK_THAT(refusal_of(second + Words{"--time-limit=3"}),
             has("--time-limit is '3' here, and not given there"));
  CHECK_THAT(refusal_of(second + Words{problem.solution("bob")}), has("the list of submissions"));

  fs::rename(problem.path("problem"), problem.path("moved"));
  problem.write("moved/reports/1.json", "{}");
  const Words moved = {"run", "--package=moved", "ann", "--shard=2/2", "--jobs=1"};
  problem.joink(moved + Words{"--json=2.json"});
  CHECK(problem.joink({"merge", "1.json", "2.json"}).status == 0);
  problem.write("moved/data/secret/b/3.ans", "7\n");
  CHECK_THAT(refusal_of(moved), has("the package 'moved' had other settings, tests or programs"));
}

TEST_CASE("merge names a damaged report, and the place") {
  const Sharded problem;
  problem.shards({"run", "--package", "problem", problem.solution("ann")}, 1);
  const std::string report = problem.read("1.json");
  const auto refusal_of = [&](const std::string& text) {
    problem.write("bad.json", text);
    return problem.refusal({"1.json", "bad.json"});
  };
  const auto edited = [&](const char* pattern, const char* replacement) {
    return std::regex_replace(report, std::regex(pattern), replacement);
  };
  CHECK_THAT(refusal_of(""), has("bad.json:1:1: the report is cut short"));
  CHECK_THAT(refusal_of(report.substr(0, report.size() - 50)), has("the report is cut short"));
  CHECK_THAT(refusal_of("{\n <html>"), has("bad.json:2:2: this is not JSON"));
  CHECK_THAT(refusal_of(std::string(100'000, '[') + std::string(100'000, ']')),
             has("bad.json: this is not the report of a shard"));
  for (const std::string& text : {edited(R"("data": "....)", R"("data": "AAAA)"),
                                  edited("checksum", "sum"), std::string(R"({"shard": 1})")}) {
    CHECK_THAT(refusal_of(text), has("bad.json: its member \"shard\" is damaged"));
  }
  CHECK_THAT(refusal_of(edited(R"("format": 2)", R"("format": 99)")), has("has format 99"));
}

TEST_CASE("the options for shards are checked before any work") {
  const Sharded problem;
  for (const char* share : {"0/2", "3/2", "2", "1/", "/2", "1/2/3", "-1/2", "1/10001"}) {
    CHECK_THAT(problem.verify({std::string("--shard=") + share}).err, has("expected I/N"));
  }
  CHECK_THAT(problem.verify({"--shard=1/2", "--slurm=2"}).err, has("cannot go with --shard"));
  CHECK_THAT(problem.verify({"--sbatch=-pshort"}).err, has("--sbatch needs --slurm"));
  CHECK_THAT(problem.judge({"-", "--slurm=2"}).err, has("standard input"));
}

// This is one of two shards, which judged one submission on one test.
ShardReport timed_shard(std::size_t index, Seconds limit, Seconds time, Node node = {}) {
  const Verdict verdict = time > limit ? Verdict::TimeLimit : Verdict::Accepted;
  Findings findings{.package = {.folder = PackageFolder("/")}, .limits = {.time = limit}};
  findings.results.push_back({.name = fmt::format("s{}", index + 1),
                              .verdict = verdict,
                              .tests = {{.verdict = verdict, .usage = {.cpu = time}}}});
  return {.shard = {index, 2},
          .node = std::move(node),
          .fingerprints = {"same"},
          .judged = judged_package(Work::Run, std::move(findings)),
          .file = fmt::format("{}.json", index + 1)};
}

ShardSet set_of(const std::vector<ShardReport>& reports) {
  ShardSet shards;
  for (const ShardReport& report : reports) shards.add(report);
  return shards;
}

TEST_CASE("of two derived time limits the shorter holds, unless that would move a verdict") {
  const auto merged = [](double time) {
    return merge_shards(set_of(
        {timed_shard(0, Seconds(2), Seconds(time)), timed_shard(1, Seconds(1), Seconds(0.5))}));
  };
  for (const double time : {0.9, 2.2}) {
    CHECK(merged(time).contest.problems.at(0).findings->limits.time == Seconds(1));
  }
  CHECK_THROWS_WITH(merged(1.5), has("1.json: it derived a time limit of 2 s") && has("'s1'"));
}

TEST_CASE("an interrupted shard is refused, unless it has been run again") {
  const ShardReport first = timed_shard(0, Seconds(1), Seconds(0));
  const ShardReport second = timed_shard(1, Seconds(1), Seconds(0));
  ShardReport partial = second;
  partial.judged.contest.problems.at(0).findings->partial = true;
  CHECK_THROWS_WITH(set_of({first, partial}).require_finished(), has("2/2 was interrupted"));
  CHECK_NOTHROW(set_of({first, partial, second, partial}).require_finished());
}

TEST_CASE("nodes are compared where they could move a verdict") {
  const auto shards = [](double on_fast, double on_slow, const std::string& compiler) {
    return set_of(
        {timed_shard(0, Seconds(1), Seconds(on_fast), {"n1", Seconds(1), {{"C", "a"}}}),
         timed_shard(1, Seconds(1), Seconds(on_slow), {"n2", Seconds(2), {{"C", compiler}}})});
  };
  CHECK(who_judged_what(shards(0, 0, "a"), false) ==
        "n1 judged shard 1: s1\nn2 judged shard 2: s2\n");
  CHECK(node_differences(shards(0.4, 0.9, "a")).empty());
  CHECK(node_differences(shards(1.1, 2.1, "a")).empty());
  CHECK(node_differences(shards(0.6, 1.2, "a")) ==
        Warnings{"n1 is 2.0 times as fast as n2, which is enough to move the verdict of s1, s2"});
  CHECK_THAT(node_differences(shards(0, 0, "b")).at(0), has("C differ") && has("; one on n2"));
}

}  // namespace
}  // namespace joink::judge
