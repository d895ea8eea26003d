#include "recipe/stale_data.hpp"

#include <csignal>
#include <random>
#include <thread>

#include "common/testing/generated_problem.hpp"
#include "common/testing/small_set.hpp"
#include "common/testing/testing.hpp"
#include "recipe/package_files.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

std::string complaint_about(const std::string& package) {
  return recipe::complaint_of_stale_data(package).value_or("");
}

// Each of a setter's files has a few versions, of which the empty one stands for no file.
std::map<std::string, std::vector<std::string>> versions_of_files() {
  return {
      {"problem.yaml",
       {"{problem_format_version: 2025-09, limits: {time_limit: 5}, constants: {most: 30}}",
        "{problem_format_version: 2025-09, limits: {time_limit: 5}, constants: {most: 40}}"}},
      {"generators/generators.yaml",
       {"data: {secret: {data: [{a: say 1}, {b: 'say {{most}}'}]}}",
        "data: {secret: {data: [{c: {copy: hand}}, {a: say 1}]}}",
        "data: {secret: {data: [{b: 'say {{most}}'}], test_group.yaml: {args: ['3']}}}",
        "data: {sample: {data: {s: {in: '2', ans: '4'}}}, secret: {data: {a: say 1}, include: "
        "[s]}}"}},
      {"generators/say", {"#!/bin/sh\necho $1", "#!/bin/sh\necho $(($1 + 10))"}},
      {"generators/hand.in", {"5\n", "6\n"}},
      {"data/secret/mine.in", {"7\n", "8\n", ""}},
      {"input_validators/range",
       {"#!/bin/sh\nexit 42", "#!/bin/sh\nread -r n; [ $n -le 35 ] && exit 42; exit 43"}},
      {"submissions/accepted/model",
       {"#!/bin/sh\nread -r n; echo $((${1:-2} * n))", "#!/bin/sh\nread -r n; echo $((n * n))"}},
      {"submissions/wrong_answer/guess", {"#!/bin/sh\necho 2", "#!/bin/sh\nexit 1", ""}}};
}

struct VersionedProblem : GeneratedProblem {
  explicit VersionedProblem(const FileContents& files) {
    fs::remove(path("problem/submissions/accepted/right"));
    for (const auto& [name, text] : files) put(name, text);
  }

  void put(const std::string& name, const std::string& text) const {
    fs::permissions(write("problem/" + name, text),
                    fs::perms(text.starts_with("#!") ? 0755 : 0644));
    if (text.empty()) fs::remove(path("problem/" + name));
  }

  FileContents data() const { return recipe::read_files_under(path("problem"), "data"); }

  // The times, and whether they were reused, are left out.
  std::string verdicts() const {
    const Finished verified = verify({"--verbose"});
    std::string text = std::to_string(verified.status);
    for (const std::string& line : split_lines(verified.out)) {
      if (line.starts_with("  ")) text += line.substr(0, line.find(" ("));
    }
    return text;
  }

  void interrupt_build(int signal, std::chrono::milliseconds delay) const {
    Child child({"joink-package", "build", "problem"}, launch());
    std::this_thread::sleep_for(delay);
    kill(child.pid(), signal);
    child.wait();
  }
};

}  // namespace

TEST_CASE("data is stale after an edit of what it was made from, and after no other") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 1, b: {copy: hand}}");
  problem.write("problem/generators/hand.in", "2\n");
  problem.write("problem/data/secret/mine.in", "3\n");
  REQUIRE(problem.build().status == 0);
  const auto after_writing = [&](const std::string& name, const std::string& text) {
    const Scratch copy;
    fs::copy(problem.path("problem"), copy.path(), fs::copy_options::recursive);
    copy.write(name, text);
    if (text.empty()) fs::remove(copy.path(name));
    return complaint_about(copy.path());
  };
  const char* const yaml = "generators/generators.yaml";
  CHECK_THAT(after_writing("generators/say", "echo 5"), has("data/secret/a.in is not up to date"));
  CHECK_THAT(after_writing("generators/hand.in", "4\n"), has("secret/b.ans"));
  CHECK_THAT(after_writing("data/secret/mine.in", "4\n"), has("secret/mine.ans"));
  CHECK_THAT(after_writing("data/secret/a.in", ""), has("secret/a.in"));
  CHECK_THAT(after_writing("data/secret/test_group.yaml", "args: [x]"), has("secret/a.ans"));
  CHECK_THAT(after_writing("submissions/accepted/right", "echo 5"), has("secret/a.ans"));
  CHECK_THAT(after_writing(yaml, "data: {secret: {data: {a: say 1}}}"), has("secret/b.ans"));
  for (const std::string name : {"submissions/accepted/first.cpp", "input_validators/range",
                                 "generators/unused", "data/secret/mine.ans"}) {
    CHECK(after_writing(name, "new\n").empty());
  }
  CHECK(after_writing(yaml, problem.read(std::string("problem/") + yaml) + "# A remark.").empty());
  CHECK(after_writing("submissions/accepted/right", "").empty());

  problem.solution("problem/submissions/accepted/second", ":");
  problem.write("problem/submissions/submissions.yaml", "accepted/second: {model_solution: true}");
  CHECK_THAT(complaint_about(problem.path("problem")), has("secret/a.ans"));
}

TEST_CASE("run, verify and class stop on stale data, and name the command that mends it") {
  const GeneratedProblem problem;
  problem.list_tests("{a: say 1}");
  REQUIRE(problem.build().status == 0);
  problem.list_tests("{a: say 2}");
  problem.solution("class/ann");
  for (const char* command : {"run class --package problem", "class class --package problem",
                              "verify problem", "verify problem other"}) {
    problem.write("other/problem.yaml", "");
    const Finished stopped =
        run(split_words(std::string("joink-judge ") + command), problem.launch());
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.out + stopped.err, has("run 'joink-package build problem'"));
  }
  CHECK_THAT(complaint_about(problem.path("problem/data/secret")), has("a.in is not up to date"));
}

TEST_CASE("a set of the built-in problem is stale after an edit of its plan or of an input") {
  const SmallSet set;
  const std::string mine = "data/secret/small/mine.in";
  set.write(mine, "1\n3 3\n.R.\n.BR\n.BR\n");
  REQUIRE(set.build().status == 0);
  CHECK(complaint_about(set.files.path("set")).empty());
  set.write(mine, "1\n3 3\n...\n...\n...\n");
  CHECK_THAT(complaint_about(set.files.path("set")), has("small/mine.ans is not up to date"));
  REQUIRE(set.build().status == 0);
  set.edit("generators/plan.yaml", "name: long", "name: longer");
  CHECK_THAT(complaint_about(set.files.path("set")), has("set/data/ is not up to date"));
}

TEST_CASE("any edits, builds, interruptions and verifications give what a run from nothing gives") {
  std::mt19937 random(GENERATE(1U, 2U));
  FileContents files;
  const auto versions_by_file = versions_of_files();
  for (const auto& [name, versions] : versions_by_file) files[name] = versions.front();
  const VersionedProblem lasting(files);
  REQUIRE(lasting.build().status == 0);
  std::string history;
  for (int round = 0; round < 12; ++round) {
    for (auto edits = 1 + (random() % 2); edits > 0; --edits) {
      const auto& [name, versions] = *std::next(
          versions_by_file.begin(), static_cast<int>(random() % versions_by_file.size()));
      lasting.put(name, files[name] = versions[random() % versions.size()]);
      history += name + " = " + files[name] + "\n";
    }
    const int signal = std::array{0, SIGINT, SIGKILL}[random() % 3];
    const std::chrono::milliseconds delay(random() % 200);
    if (signal != 0) lasting.interrupt_build(signal, delay);
    history += "signal " + std::to_string(signal) + "\n";
    INFO(history);

    const VersionedProblem fresh(files);
    const int status = fresh.build().status;
    if (status == 0 && complaint_about(lasting.path("problem")).empty()) {
      REQUIRE(lasting.data() == fresh.data());
    } else {
      REQUIRE(lasting.verify().status != 0);
    }
    if (random() % 4 == 0) continue;
    const FileContents before = lasting.data();
    REQUIRE(lasting.build().status == status);
    REQUIRE(lasting.data() == (status == 0 ? fresh.data() : before));
    if (status == 0) REQUIRE(lasting.verdicts() == fresh.verdicts());
  }
}

}  // namespace joink::testing
