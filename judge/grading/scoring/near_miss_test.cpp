#include "judge/grading/scoring/near_miss.hpp"

#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

TEST_CASE("prompts and blanks make a near miss, and nothing that changes the answer does") {
  const auto [output, answer, is_near] = GENERATE(table<std::string, std::string, bool>({
      {"Enter a: Enter b: Sum:3", "Sum: 3\n", true},
      {"Enter two numbers\nThe sum is -3\nPress Enter to exit...", "-3", true},
      {"Number 1? 2\nNumber 2? 4Press Enter", "2\n4\n", true},
      {"Which number may be prime? not prime\n", "not prime", true},
      {"HelloAnn", "Hello Ann", true},
      {"Mean: 1.50", "1.5", true},
      {"not prime", "prime", false},
      {"not prime\nprime", "prime", false},
      {"prime it is not", "prime", false},
      {"NO\nYES", "YES", false},
      {"12 3", "1 23", false},
      {"123", "1 2 3", false},
      {"-3", "3", false},
      {"Sum: 4\nSum: 3", "Sum: 3", false},
      {"Product: 3", "Sum: 3", false},
      {"3\n4", "3", false},
      {"2:3", "3", false},
      {"Enter n:", "3", false},
      {"No solution", "", false},
  }));
  CAPTURE(output);
  CHECK(is_near_miss(output, answer, {.absolute_tolerance = 1e-6}) == is_near);
}

}  // namespace
}  // namespace joink::judge
