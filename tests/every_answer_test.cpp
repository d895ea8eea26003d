#include "common/board/case_file.hpp"
#include "common/testing/testing.hpp"
#include "generator/generator.hpp"

namespace joink::testing {

TEST_CASE("every answer is made, validated and solved for every 3 <= K <= N <= 50") {
  Random random({2010});
  std::vector<Case> cases;
  std::string answers;
  for (int n = smallest_size; n <= large_limits.max_n; ++n) {
    for (int k = smallest_size; k <= n; ++k) {
      for (const Outcome answer : outcome_names.values()) {
        const Request request{
            .n = Range::between(n, n), .k = Range::between(k, k), .answer = answer};
        cases.push_back(Generator(request).next(random));
        REQUIRE(std::pair(cases.back().board.size(), cases.back().k) == std::pair(n, k));
        answers += fmt::format("Case #{}: {}\n", cases.size(), outcome_names[answer]);
      }
    }
  }
  const Launch launch{.input = format_input(cases)};
  CHECK(run({"joink-validate", "--max-cases", "4704"}, launch).out == "<stdin>: ok, 4704 cases\n");
  CHECK((run({"joink-solve"}, launch).out == answers));
}

}  // namespace joink::testing
