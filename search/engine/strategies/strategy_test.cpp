#include "search/engine/strategies/strategy.hpp"

#include <set>

#include "common/testing/testing.hpp"
#include "constraints/notation/parse.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

using testing::has;

bool is_small_number(const Rows& rows) {
  return rows.size() == 1 && rows[0].size() == 1 && within(rows[0][0], 0, 999);
}

// Returns the names of the strategies that have tried something in a few batches.
std::set<std::string> strategies_at_work(const PlayedProblem& problem,
                                         const EngineOptions& options) {
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < 6; ++batch) engine.run_batch(*gate, {.most_bytes = 2000});
  std::set<std::string> names;
  for (const auto& [name, tally] : gate->statistics()) {
    if (tally.tries > 0) names.insert(name);
  }
  return names;
}

std::vector<std::string> warnings_about(const Generator& generator, const PlayedProblem& problem) {
  EngineOptions options = problem.options({"5\n"});
  options.generators = {generator};
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < 3; ++batch) engine.run_batch(*gate, {});
  return engine.state().warnings;
}

Generator printing(const std::string& input) {
  return {.name = "gen", .run = [input](std::uint32_t) { return Generator::Output{input}; }};
}

}  // namespace

TEST_CASE("a strategy that is left out tries nothing") {
  const PlayedProblem problem{.is_valid = is_small_number};
  EngineOptions options = problem.options({"5\n"});
  CHECK(strategies_at_work(problem, options).contains("limits"));
  options.left_out = {"limits"};
  const std::set<std::string> names = strategies_at_work(problem, options);
  CHECK(!names.contains("limits"));
  CHECK(names.contains("compose"));
}

TEST_CASE("given constraints, nothing is guessed, and no example is needed") {
  const PlayedProblem problem{.is_valid = [](const Rows&) { return true; }};
  EngineOptions options = problem.options({});
  options.constraints = parse_constraints("n <= 50; a[n] <= 1e9", "c");
  CHECK(strategies_at_work(problem, options) ==
        std::set<std::string>{"compose", "edit", "special"});
}

TEST_CASE("without a validator, generators take the place of made-up inputs") {
  const PlayedProblem problem;
  EngineOptions options = problem.options({"5\n"});
  options.generators = {{.name = "gen", .run = [](std::uint32_t seed) {
                           return Generator::Output{std::to_string(seed) + "\n"};
                         }}};
  CHECK(strategies_at_work(problem, options) == std::set<std::string>{"generators"});
}

TEST_CASE("a goal that has made-up inputs only validated still has the generators' inputs run") {
  std::set<std::string> runs;
  const PlayedProblem problem{.is_valid = is_small_number,
                              .on_run = [&](const std::string& input) { runs.insert(input); }};
  EngineOptions options = problem.options({"5\n"});
  options.generators = {printing("7\n")};
  Engine engine(options);
  const auto gate = problem.gate();
  for (int batch = 0; batch < 3; ++batch) engine.run_batch(*gate, {.runs_made_up = false});
  CHECK(runs == std::set<std::string>{"7\n"});
  CHECK(gate->statistics().at("compose").valid > 0);
}

TEST_CASE("a generator that is of no use is given up, and the user's own ends the search") {
  const PlayedProblem checked{.is_valid = is_small_number};
  const auto only = [](const std::vector<std::string>& warnings) {
    return warnings.size() == 1 ? warnings.front() : "";
  };
  CHECK_THAT(only(warnings_about(printing("7\n"), checked)), has("gen ignores its seed"));
  CHECK_THAT(only(warnings_about(printing("-7\n"), checked)), has("gen makes only invalid inputs"));
  CHECK_THAT(only(warnings_about(printing("\n"), {})), has("gen prints nothing"));
  Generator crashing{.name = "gen", .run = [](std::uint32_t) {
                       return Generator::Output{.failure = "gen crashed"};
                     }};
  CHECK(only(warnings_about(crashing, checked)) == "the generator gen crashed");
  crashing.is_essential = true;
  CHECK_THROWS_WITH(warnings_about(crashing, checked), "the generator gen crashed");
}

TEST_CASE("large inputs wait until small ones have paid for them") {
  SizeBudget budget;
  Random random({1});
  const auto largest_planned = [&] {
    Number largest = 0;
    budget.plan_sizes(largest_tokens, random,
                      [&](Number tokens) { largest = std::max(largest, tokens); });
    return largest;
  };
  CHECK(largest_planned() == 0);
  for (int input = 0; input < 200; ++input) budget.pay_for(10, false);
  CHECK(largest_planned() == largest_tokens);
  budget.pay_for(most_made_up_bytes, false);
  CHECK(largest_planned() <= medium_tokens);
}

TEST_CASE("answers are of one kind if they have the same words, and numbers of similar size") {
  AnswerKinds kinds;
  for (const char* answer : {"YES", "NO", "0", "1", "1000", "-1000", "1000000"}) {
    CHECK(kinds.is_new({.answer = answer}));
  }
  for (const char* answer : {"YES\n", "1001"}) CHECK(!kinds.is_new({.answer = answer}));
}

}  // namespace joink::search
