#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

using testing::has;

// Test N asks for twice N + 1.
class CmsTask : public testing::Problem {
 public:
  explicit CmsTask(const std::string& more_yaml) {
    std::filesystem::remove(path("problem/problem.yaml"));
    write("problem/task.yaml", "name: twice\ntime_limit: 5\ninfile: ''\noutfile: ''\n" + more_yaml);
    for (int test = 0; test < 3; ++test) {
      write(fmt::format("problem/input/input{}.txt", test), fmt::format("{}\n", test + 1));
      write(fmt::format("problem/output/output{}.txt", test), fmt::format("{}\n", 2 * test + 2));
    }
  }
};

TEST_CASE("gen/GEN gives a CMS task its subtasks, and makes its tests") {
  const CmsTask task("");
  std::filesystem::remove_all(task.path("problem/input"));
  std::filesystem::remove_all(task.path("problem/output"));
  task.write("problem/gen/GEN", "#ST: 0\n#COPY: example\n# ST: 30\n2 # small\n\n#ST: 70\n3\n4\n");
  task.write("problem/example", "1\n");
  task.write("problem/gen/generator.py", "import sys\nprint(sys.argv[1])\n");
  task.write("problem/sol/solution.py", "print(2 * int(input()))\n");
  task.write("problem/sol/other.py", "print(min(6, 2 * int(input())))\n");
  CHECK_THAT(task.verify().out, has("sol/solution.py: AC, 100/100") &&
                                    has("sol/other.py: WA, 30/100") && has("No surprises"));
}

TEST_CASE("a subtask earns the least share of the tests that its pattern matches") {
  const CmsTask task(
      "n_input: 3\nscore_type: GroupMin\nscore_type_parameters: [[40, '00[01]'], [60, '.*']]\n");
  task.script("problem/check/checker", R"(cmp -s "$2" "$3" && echo 1 || echo 0.5)");
  CHECK_THAT(task.judge({task.solution("near", "[ $n != 3 ] || n=0")}).out, has("70/100"));
}

TEST_CASE("without a checker, CMS minds case and line breaks, but no other blanks") {
  const CmsTask task("n_input: 1\n");
  task.write("problem/output/output0.txt", "a b\nc\n");
  task.script("blanks", R"(printf ' a\t b \r\nc\n\n')");
  task.script("lines", "echo a b c");
  task.script("capital", R"(printf 'A b\nc\n')");
  CHECK_THAT(task.judge({"blanks", "lines", "capital"}).out,
             has("blanks: AC") && has("lines: WA") && has("capital: WA"));
}

TEST_CASE("a stub finds the submission under the task's name, and talks with the manager") {
  const CmsTask task("n_input: 3\ntotal_value: 30\nuser_io: std_io\n");
  task.script("problem/check/manager", R"(read -r n; exec 5> "$2" 6< "$1"; echo $n >&5
read -r said <&6; [ "$said" = $((2 * n)) ] && echo 1 || echo 0)");
  task.write("problem/sol/stub.py", "import twice\nprint(twice.f(int(input())))\n");
  task.write("mine.py", "def f(n): return n + n if n < 3 else 0\n");
  CHECK_THAT(task.judge({"mine.py"}).out, has("WA, 20/30"));
}

TEST_CASE("what we cannot judge as CMS would is refused by name") {
  const auto [yaml, message] = GENERATE(table<std::string, std::string>({
      {"output_only: True", "task.yaml:6:1: CMS's task type OutputOnly"},
      {"num_processes: 2", "several processes"},
      {"user_io: fifo_io", "fifo_io"},
      {"score_type: GroupThreshold\nscore_type_parameters: [[1, 1, 1]]", "'GroupThreshold'"},
      {"score_type: GroupMin\nscore_type_parameters: [[1, '(']]", "a regular expression"},
      {"score_type: GroupMin\nscore_type_parameters: [[1, x]]", "no test is in this subtask"},
  }));
  const CmsTask task("n_input: 3\n" + yaml + "\n");
  task.script("problem/check/manager", "");
  CHECK_THROWS_WITH(open_package(task.path("problem")), has(message));
}

}  // namespace
}  // namespace joink::judge
