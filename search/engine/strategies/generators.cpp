// Runs the problem's generators with new seeds, in turn. It stops using one that crashes, ignores
// its seed, or makes only invalid inputs.
#include <algorithm>
#include <memory>
#include <set>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "search/engine/strategies/strategy.hpp"

namespace joink::search {
namespace {

constexpr std::size_t trial_runs = 8;  // A generator has this many runs to show that it works.
constexpr std::size_t bytes_per_turn =
    20'000;  // For each so many bytes of an input, it skips a turn.
// After so many runs, only short inputs are worth reading under every hypothesis.
constexpr std::size_t instructive_runs = 36;
constexpr std::size_t short_generated_bytes = 1000;

struct GeneratorRecord {
  const Generator* generator;
  bool is_retired = false;
  std::size_t runs = 0;
  std::size_t valid_runs = 0;
  std::set<std::size_t> hashes;  // They are of its first few inputs.
  std::size_t turns_to_skip = 0;

  void give_up(State& state, const std::string& complaint, bool ends_search) {
    const std::string message = "the generator " + complaint;
    if (ends_search) throw Error(message);
    state.warnings.push_back(message);
    is_retired = true;
  }

  void learn(State& state, const Trial& trial, const std::string& failure) {
    if (is_retired) return;
    if (!failure.empty() && generator->is_essential) give_up(state, failure, true);
    if (trial.input) {
      turns_to_skip += trial.input->size() / bytes_per_turn;
      if (runs < trial_runs) hashes.insert(std::hash<std::string>()(*trial.input));
      valid_runs += trial.observation.is_refused() ? 0 : 1;
    }
    if (++runs != trial_runs) return;
    const std::string& name = generator->name;
    if (valid_runs == 0) {
      const std::string cause =
          trial.input
              ? " makes only invalid inputs: " + escape_lines(trial.observation.validation.reason)
              : " prints nothing; it must write its input to standard output";
      give_up(state, failure.empty() ? name + cause : failure, generator->is_essential);
    } else if (hashes.size() == 1 && valid_runs == trial_runs) {
      give_up(state,
              name + (generator->takes_seed ? " ignores its seed" : " is given no {seed}") +
                  ", and prints the same input each time",
              false);
    }
  }
};

class GeneratorTurns {
 public:
  void operator()(State& state, Plans& plans) {
    if (records_.empty()) {
      for (const Generator& generator : state.options.generators) records_.push_back({&generator});
    }
    const std::size_t places = state.options.can_validate ? places_in_batch / 2 : places_in_batch;
    // The batch may go without generated inputs only if the other strategies take part in it.
    const bool must_plan = !state.learner || !state.options.can_validate;
    for (std::size_t turns = 0; (turns < places || (must_plan && plans.empty())) &&
                                !std::ranges::all_of(records_, &GeneratorRecord::is_retired);) {
      GeneratorRecord& record = records_[turn_++ % records_.size()];
      if (record.is_retired) continue;
      ++turns;
      if (record.turns_to_skip > 0) {
        --record.turns_to_skip;
      } else {
        plans.push_back(plan_run(state, record));
      }
    }
  }

 private:
  // Where no validator can speak against it, a generator's input counts as valid unless it is
  // blank.
  Plan plan_run(State& state, GeneratorRecord& record) {
    const auto failure = std::make_shared<std::string>();
    return {.make =
                [&state, &record, failure](Oracle&, Random& random) {
                  Generator::Output output =
                      record.generator->run(static_cast<std::uint32_t>(any_seed(random)));
                  *failure = std::move(output.failure);
                  if (output.input && !state.options.can_validate && trim(*output.input).empty()) {
                    output.input.reset();
                  }
                  return std::move(output.input);
                },
            .steps = state.options.can_validate ? Steps::ValidateAndRun : Steps::Run,
            .learn =
                [this, &state, &record, failure](const Trial& trial) {
                  record.learn(state, trial, *failure);
                  if (!trial.input || trial.is_repeat || trial.observation.is_refused()) return;
                  if (++runs_ <= instructive_runs || trial.input->size() < short_generated_bytes) {
                    state.add_example(*trial.input, trial.observation);
                  }
                }};
  }

  std::vector<GeneratorRecord> records_;
  std::size_t turn_ = 0;
  std::size_t runs_ = 0;
};

}  // namespace

Strategy generators_strategy() { return GeneratorTurns(); }

}  // namespace joink::search
