// Judges a class on a real cluster of two nodes, which scripts/with-slurm starts for each test.
#include <regex>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

using testing::Finished;
using testing::has;

// A script sees only the cluster's processes, and its background jobs keep their Ctrl-C.
constexpr const char* prelude = R"(
set -em
judge=(joink-judge run --package problem class)
await_naps() { until (($(grep -sx sleep /proc/*/comm | wc -l) >= $1)); do sleep 0.2; done; }
)";

class Class : public testing::Problem {
 public:
  explicit Class(const std::string& yaml = "{name: Double, limits: {time_limit: 300}}")
      : Problem(yaml) {
    add_test("secret/1", 1);
    add_test("secret/2", 2);
    solution("class/ann");
    solution("class/bob 100%", "n=1");
    solution("class/cat's", "exit 3");
    solution("class/dan");
    write("class/eve.py", "print(2 * int(input()))");
  }

  // The submission holds its task up part-way, until the task is killed.
  void make_nap(const std::string& name) const {
    std::filesystem::rename(path("class/" + name), path(name));
    solution("class/" + name, "[ $n = 2 ] && sleep 600");
  }

  // Returns nothing, and marks the test as skipped, where there can be no cluster.
  std::optional<Finished> on_cluster(const std::string& script) const {
    Finished finished = testing::run({testing::source_path("scripts/with-slurm"), "timeout", "300",
                                      "bash", "-c", prelude + script},
                                     launch());
    if (finished.status != 77) return finished;
    testing::skip(finished.err);
    return std::nullopt;
  }

  std::string without_measurements(const std::string& file) const {
    return std::regex_replace(read(file), std::regex(R"((_seconds": |_mib": )[-.e0-9]+)"), "#");
  }

  bool has_task_folder() const {
    return std::ranges::any_of(std::filesystem::directory_iterator(path()), [](const auto& entry) {
      return entry.path().filename().string().starts_with(".joink-slurm");
    });
  }
};

TEST_CASE("a cluster that loses a task and a node gives the report of one machine") {
  const Class students;
  REQUIRE(students.judge({"class", "--json", "whole.json"}).status == 1);
  students.make_nap("ann");
  students.make_nap("bob 100%");
  const auto finished = students.on_cluster(R"(
    "${judge[@]}" --slurm 4 --json cluster.json & judging=$!
    await_naps 2
    mv ann 'bob 100%' class
    kill -KILL $NODE_n2
    scontrol update NodeName=n2 State=down Reason=killed # Slurm itself is slow to notice.
    scancel --full --signal=KILL $(squeue --noheader --nodelist=n1 --format=%i)
    wait $judging)");
  if (!finished) return;
  CAPTURE(finished->err);
  REQUIRE(finished->status == 1);
  CHECK(students.without_measurements("cluster.json") ==
        students.without_measurements("whole.json"));
  CHECK_THAT(finished->err, has("again as job") && has("n1 judged shards 1-4: class/ann"));
  CHECK_FALSE(students.has_task_folder());
}

TEST_CASE("Ctrl-C cancels the jobs, and reports what had been judged") {
  const Class students;
  students.make_nap("dan");
  const auto finished = students.on_cluster(R"(
    "${judge[@]}" --slurm 1 --sbatch '--job-name "my class"' >report & judging=$!
    await_naps 1
    squeue --noheader --format=%j
    kill -INT "$judging"
    wait "$judging" || echo "status $?"
    squeue --noheader --states=pending,running)");
  if (!finished) return;
  CAPTURE(finished->err);
  CHECK(finished->out == "my class\nstatus 130\n");
  CHECK_THAT(students.read("report"), has("class/ann: AC") && has("class/dan: skipped"));
  CHECK_FALSE(students.has_task_folder());
}

TEST_CASE("a cluster verifies, keeps to a derived limit, and says why a shard cannot be done") {
  const Class students("name: Double");
  students.solution("problem/submissions/accepted/a");
  const auto finished = students.on_cluster(R"(
    "${judge[@]}" --slurm 2 >run || echo "run $?"
    joink-judge verify problem --slurm 2 >verify && echo "verify $?"
    "${judge[@]}" --slurm 2 --sbatch --partition=none || echo "refused $?"
    mkdir -p problem/input_validators/broken
    echo '#error' >problem/input_validators/broken/main.c
    joink-judge verify problem --slurm 2 || echo "broken $?")");
  if (!finished) return;
  CHECK(finished->out == "run 1\nverify 0\nrefused 2\nbroken 2\n");
  CHECK_THAT(students.read("run"), has("Limits: 1 s") && has("The package states no time limit"));
  CHECK_THAT(students.read("verify"), has("accepted/a: AC") && has("No surprises"));
  CHECK_THAT(finished->err, has("invalid partition") && has("shard 2 failed 3 times") &&
                                has("cannot build this validator") && has("sbatch --array=2 task"));
  CHECK(students.has_task_folder());
}

TEST_CASE("without Slurm, --slurm names the package to install") {
  const Class students;
  testing::Launch launch = students.launch();
  launch.environment.emplace_back("PATH=/nowhere");
  const Finished finished = testing::run(
      {testing::build_path("bin/joink-judge"), "verify", "problem", "--slurm=2", "--no-sandbox"},
      launch);
  CHECK(finished.status == 2);
  CHECK_THAT(finished.err, has("slurm-client"));
}

TEST_CASE(
    "a task that Slurm holds after a failure is submitted again, and other waits are explained") {
  const Class course;
  const auto [reason, said] = GENERATE(table<std::string, std::string>({
      {"user env retrieval failed requeued held", "again as job 42"},
      {"JobHoldMaxRequeue", "again as job 42"},
      {"PartitionTimeLimit", "Shard 1 is waiting; Slurm's reason is 'PartitionTimeLimit'"},
  }));
  // These stand in for Slurm, and run only the second job. The first leaves the queue if it is not
  // held.
  course.script("bin/sbatch", fmt::format(R"(mkdir {} 2> /dev/null && echo 41 && exit
for task; do :; done
SLURM_ARRAY_TASK_ID=1 SLURM_CPUS_ON_NODE=1 bash "$task" > /dev/null 2>&1; echo 42)",
                                          course.path("first")));
  course.script(
      "bin/squeue",
      fmt::format("{} echo 41 1 PENDING {}; :",
                  said.starts_with("Shard") ? "mkdir " + course.path("asked") + " &&" : "",
                  reason));
  course.script("bin/scancel", "");
  const Finished judged = testing::run(
      {"sh", "-c",
       "PATH=$PWD/bin:$PATH timeout 200 joink-judge run class/ann --package problem --slurm 1"},
      course.launch());
  CHECK_THAT(judged.err, has(said));
  CHECK(judged.status == 0);
}

}  // namespace
}  // namespace joink::judge
