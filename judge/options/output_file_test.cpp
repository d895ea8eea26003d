#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

TEST_CASE("no output option replaces an input or a file of the package") {
  const testing::Problem problem("limits: {time_limit: 5}");
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right");
  problem.solution("class/ann");
  problem.write("class/table.txt", "1");
  problem.write("problem/attachments/page.html", "1");
  problem.write("languages", "{format: 1, languages: {}}");
  std::filesystem::create_symlink(problem.write("shared.txt", "1"),
                                  problem.path("problem/attachments/a.txt"));
  std::filesystem::create_symlink("problem/data/secret/1.in", problem.path("alias"));
  const std::string command = GENERATE("joink-judge verify problem --json",
                                       "joink-judge run class --package problem --html",
                                       "joink-judge class class --package problem --html",
                                       "joink-stress find class/ann --package problem --out",
                                       "joink-package export problem --format kattis --out");
  std::vector<std::string> files = {"problem/data/secret/1.ans",
                                    "problem/submissions/accepted/right",
                                    "problem/attachments/page.html",
                                    "languages",
                                    "shared.txt",
                                    "alias"};
  if (command.find("class --") != std::string::npos) files.emplace_back("class/table.txt");
  for (const std::string& file : files) {
    const std::string before = problem.read(file);
    INFO(command << " " << file);
    CHECK_THAT(testing::run(split_words(fmt::format("{} {} --languages languages", command, file)),
                            problem.launch())
                   .err,
               testing::has("would replace"));
    CHECK(problem.read(file) == before);
  }
}

TEST_CASE("a report replaces the last one, even in the package's folder") {
  const testing::Problem problem("limits: {time_limit: 5}");
  problem.add_test("secret/1", 1);
  problem.solution("problem/submissions/accepted/right");
  for (const char* file : {"problem/report.json", "problem/reports/today"}) {
    problem.write(file, "old");
    CHECK(problem.verify({"--json", file}).status == 0);
    CHECK_THAT(problem.read(file), testing::has("accepted/right"));
  }
}

}  // namespace
}  // namespace joink::judge
