#include "search/engine/gate.hpp"

#include <atomic>
#include <numeric>

#include "common/testing/testing.hpp"
#include "search/testing/played_problem.hpp"

namespace joink::search {
namespace {

// Odd numbers are invalid, and the submission fails on multiples of ten.
PlayedProblem even_numbers() {
  return {.is_valid = [](const Rows& rows) { return rows[0][0] % 2 == 0; },
          .fails = [](const Rows& rows) { return rows[0][0] % 10 == 0 || rows[0][0] == 7; }};
}

Batch batch_of(const Row& numbers, Steps steps = Steps::ValidateAndRun) {
  return {numbers.size(), [numbers, steps](std::size_t index, Oracle&) {
            return Candidate{std::to_string(numbers[index]) + "\n", "list", steps};
          }};
}

TEST_CASE("a sweep ends at its earliest wanted failure, and later inputs leave no trace") {
  const PlayedProblem problem = even_numbers();
  const auto gate = problem.gate(GENERATE(1, 4));
  Row numbers(200);
  std::iota(numbers.begin(), numbers.end(), 1);
  Batch batch = batch_of(numbers);
  batch.is_wanted = [](const Failure& failure) { return failure.input.size() > 3; };
  Row seen;
  batch.on_trial = [&](const Trial& trial) { seen.push_back(rows_of(*trial.input)[0][0]); };
  const Sweep sweep = gate->sweep(batch);
  REQUIRE(sweep.failure);
  CHECK(sweep.failure->input == "100\n");
  CHECK(sweep.tried == 99);
  CHECK(seen == Row(numbers.begin(), numbers.begin() + 100));
  CHECK(gate->counters().refused == 50);
  CHECK(gate->counters().passed == 40);
  const Tally& tally = gate->statistics().at("list");
  CHECK(std::tuple(tally.tries, tally.valid, tally.gains) == std::tuple(100, 50, 1));
}

TEST_CASE(
    "an input is run once, and a failure that was not wanted gets another turn with new time") {
  std::atomic<int> runs = 0;
  PlayedProblem problem = even_numbers();
  problem.on_run = [&](const std::string&) { ++runs; };
  const auto gate = problem.gate();
  Batch batch = batch_of({2, 3, 10, 2, 3, 10});
  batch.is_wanted = [](const Failure&) { return false; };
  std::vector<std::pair<bool, bool>> repeats_and_refusals;
  batch.on_trial = [&](const Trial& trial) {
    repeats_and_refusals.emplace_back(trial.is_repeat, trial.observation.is_refused());
  };
  gate->sweep(batch);
  CHECK(runs == 2);
  CHECK(repeats_and_refusals == std::vector<std::pair<bool, bool>>{{false, false},
                                                                   {false, true},
                                                                   {false, false},
                                                                   {true, false},
                                                                   {true, true},
                                                                   {true, false}});
  gate->allow(Seconds(1e6));
  CHECK(gate->sweep(batch_of({2, 10})).failure);
  CHECK(runs == 3);
}

TEST_CASE("a failure counts as validated only if its input is known to be valid") {
  PlayedProblem problem = even_numbers();
  const auto failure_on = [&](std::int64_t number, Steps steps) {
    return problem.gate()->sweep(batch_of({number}, steps)).failure;
  };
  CHECK(failure_on(10, Steps::RunAndValidateFailure).value().is_validated);
  CHECK_FALSE(failure_on(7, Steps::RunAndValidateFailure));
  CHECK_FALSE(failure_on(10, Steps::Validate));
  problem.is_valid = nullptr;
  CHECK_FALSE(failure_on(7, Steps::ValidateAndRun).value().is_validated);
  CHECK(failure_on(7, Steps::Run).value().is_validated);
}

TEST_CASE("nothing is tried once the time is up, except for a rerun") {
  const PlayedProblem problem = even_numbers();
  const auto gate = problem.gate();
  gate->allow({});
  CHECK_FALSE(gate->has_time());
  CHECK_FALSE(gate->sweep(batch_of({10})).failure);
  CHECK(gate->rerun("10\n").failure);
}

}  // namespace
}  // namespace joink::search
