#include "checker/check.hpp"
#include "common/testing/testing.hpp"
#include "solver/solver.hpp"

namespace joink::testing {
namespace {

struct OfficialFile {
  std::string input;
  std::string answer;
  std::string group;
};

std::vector<OfficialFile> official_files() {
  const auto package = official_package();
  if (!package) return {};
  const std::string sample = *package / "problem_statement/rotate_sample_ts1_";
  const std::string secret = *package / "data/secret/subtask";
  return {{sample + "input.txt", sample + "output.txt", "small"},
          {secret + "1/1.in", secret + "1/1.ans", "small"},
          {secret + "2/1.in", secret + "2/1.ans", "large"}};
}

}  // namespace

TEST_CASE("Google's boards are valid, and every method gives Google's answers") {
  for (const auto& [input, answer, group] : official_files()) {
    CHECK(run({"joink-validate", "--group", group, input}).status == 0);
    for (const std::string& method : method_names.list()) {
      CHECK(run({"joink-solve", input, "--method", method}).out == read_file(answer));
    }
    CHECK(run({"joink-check", "--strict", input, answer, answer}).status == 0);
  }
}

TEST_CASE("the checker rejects Google's answers with any one of them changed") {
  for (const OfficialFile& file : official_files()) {
    const std::string right = read_file(file.answer);
    int number = 0;
    for (std::size_t at = right.find(": "); at != std::string::npos;
         at = right.find(": ", at + 1)) {
      const std::size_t length = right.find('\n', at) - at - 2;
      const auto given = static_cast<int>(*outcome_names.parse(right.substr(at + 2, length)));
      const Outcome other = outcome_names.values()[(given + 1 + ++number % 3) % 4];
      const std::string changed = std::string(right).replace(at + 2, length, outcome_names[other]);
      const CheckResult result =
          check(open_source(file.input), text_source(changed), std::nullopt, {});
      CHECK(result.verdict == CheckVerdict::WrongAnswer);
      CHECK(result.message.starts_with(fmt::format("case {}: ", number)));
    }
  }
}

}  // namespace joink::testing
