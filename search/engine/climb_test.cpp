#include "search/engine/climb.hpp"

#include <algorithm>

#include "common/testing/testing.hpp"
#include "constraints/notation/parse.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

Seconds longest_rise(const Rows& lines) {
  std::ptrdiff_t longest = 0;
  for (auto start = lines[1].begin(); start != lines[1].end();) {
    const auto end = std::is_sorted_until(start, lines[1].end());
    longest = std::max(longest, end - start);
    start = end;
  }
  return Seconds(static_cast<double>(longest));
}

// The constraints allow 5000 numbers, and the problem's validator may allow fewer.
Peak climb_to(const PlayedProblem& problem, Seconds wanted, int most_batches) {
  Engine engine({.constraints = parse_constraints("n <= 5000; a[n] <= 1e9", "c")});
  const auto gate = problem.gate();
  Climb climb(engine.state(), Resource::Time);
  for (int batch = 0; batch < most_batches; ++batch) {
    CHECK_FALSE(climb.run_batch(*gate, {}));
    if (climb.peak() && climb.peak()->cost.cpu >= wanted) break;
  }
  return climb.peak().value();
}

// The sizes share the batches by the clock, so a busy host may need far more than a quiet one.
TEST_CASE("the climb takes a costly shape from small inputs to the limit") {
  const PlayedProblem problem{.is_valid = [](const Rows&) { return true; }, .cost = longest_rise};
  const Rows peak = rows_of(climb_to(problem, Seconds(5000), 100'000).input);
  CHECK(peak[0] == Row{5000});
  CHECK(std::ranges::is_sorted(peak[1]));
}

TEST_CASE("a run that had to start its program does not outdo a warm one that worked harder") {
  Engine engine({.constraints = parse_constraints("n <= 9", "c")});
  Climb climb(engine.state(), Resource::Time);
  climb.consider("1\n", {.cost = {.cpu = Seconds(0.040)}});
  climb.consider("2\n", {.cost = {.cpu = Seconds(0.003)}, .cost_includes_start = false});
  climb.consider("3\n", {.cost = {.cpu = Seconds(0.044)}});
  CHECK(climb.peak().value().input == "2\n");
  climb.consider("4\n", {.cost = {.cpu = Seconds(0.2)}});
  CHECK(climb.peak().value().input == "4\n");
}

TEST_CASE("an input that the validator refuses is never the peak, however much it costs") {
  const PlayedProblem problem{.is_valid = [](const Rows& lines) { return lines[0][0] <= 4000; },
                              .cost = longest_rise};
  const Peak peak = climb_to(problem, Seconds(4001), 100);
  CHECK(problem.is_valid(rows_of(peak.input)));
  CHECK(peak.cost.cpu == longest_rise(rows_of(peak.input)));
}

}  // namespace
}  // namespace joink::search
