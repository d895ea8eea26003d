#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

TEST_CASE("a program that fails around the right answer gets a hint") {
  const auto [body, hint] = GENERATE(table<std::string, std::string>({
      {"printf 'Enter n:'; echo 14", "must print no prompts"},
      {"echo 14; exit 10", "must end with status 0"},
      {"echo 14; echo Press Enter; exit 1", "must not wait for a key"},
      {"echo The answer is 141", ""},
      {"echo 14 14", ""},
      {"exit 1", ""},
  }));
  const testing::Problem problem;
  problem.add_test("secret/1", 7);
  const std::string out = problem.judge({problem.script("a", body)}).out;
  CAPTURE(body, out);
  CHECK((out.find("hint:") != std::string::npos) == !hint.empty());
  CHECK_THAT(out, testing::has(hint));
}

}  // namespace
}  // namespace joink::judge
