#include "search/engine/engine.hpp"

#include <algorithm>
#include <utility>

#include "common/text/words.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_idle_batches = 200;
constexpr std::size_t idle_batches_to_stop_saving = 3;
// The square of the inputs tried so far, times this, is how many tokens the largest may have.
constexpr Number growth_of_tokens = 8;
// A long input that only follows the beliefs has little to teach, and is slow to read.
constexpr std::size_t dull_bytes = 50'000;

}  // namespace

Engine::Engine(EngineOptions options) : state_(std::move(options)) {
  for (const StrategyRow& row : strategy_table()) {
    if (!state_.options.left_out.contains(row.name) && row.suits(state_.options)) {
      strategies_.emplace_back(&row, row.make());
    }
  }
}

bool Engine::is_exhausted() const { return idle_batches_ >= most_idle_batches; }

bool Engine::is_plausible(const std::string& input) {
  return state_.options.can_validate || state_.learner->likeliest().beliefs.is_plausible(input);
}

// There may be few cheap inputs, as where the input is one number.
bool Engine::is_saving() const {
  return thrift_.is_saving() && state_.focus == nullptr &&
         idle_batches_ < idle_batches_to_stop_saving;
}

Number Engine::most_tokens_for(const Goal& goal) const {
  if (goal.focus != nullptr) {
    const auto bytes = static_cast<Number>(goal.focus->size());
    return std::min(bytes / 2,
                    2 * static_cast<Number>(split_words(*goal.focus).size()) + bytes / 6);
  }
  const Number affordable = is_saving() ? small_tokens : largest_tokens;
  const auto tried = static_cast<Number>(state_.tried);
  return std::min({goal.most_bytes / bytes_per_token, affordable,
                   small_tokens + growth_of_tokens * tried * tried});
}

Plans Engine::plan_batch(const Goal& goal) {
  state_.focus = goal.focus;
  state_.runs_probes = goal.runs_probes;
  state_.most_tokens = most_tokens_for(goal);
  Plans plans;
  for (auto& [row, strategy] : strategies_) {
    if (!goal.strategies.empty() && std::ranges::count(goal.strategies, row->name) == 0) continue;
    // Without a validator, a made-up input is the last resort.
    const bool has_generated = !plans.empty() && plans.front().hypothesis == nullptr;
    if (row->needs != Needs::Generators &&
        (!state_.learner || (has_generated && !state_.options.can_validate))) {
      continue;
    }
    const std::size_t first = plans.size();
    strategy(state_, plans);
    for (Plan& plan : std::span(plans).subspan(first)) {
      plan.strategy = row->name;
      if (!goal.runs_made_up && plan.hypothesis != nullptr) plan.steps = Steps::Validate;
    }
  }
  return plans;
}

bool Engine::suits(const Goal& goal, const Plan& plan, const std::string& input) {
  const bool can_wait = plan.hypothesis != nullptr && plan.origin != Origin::Probe;
  if (can_wait && is_saving() && thrift_.is_dear(input)) return false;
  return plan.steps == Steps::Validate || ((!goal.is_worth_trying || goal.is_worth_trying(input)) &&
                                           (plan.hypothesis == nullptr || is_plausible(input)));
}

std::optional<Failure> Engine::run_batch(Gate& gate, const Goal& goal) {
  const Clock::time_point start = Clock::now();
  thrift_.decide(time_used_, gate.time_allowed() * gate.jobs());
  const Plans plans = plan_batch(goal);
  ++batches_;
  std::vector<char> is_passed_over(plans.size());
  const auto candidate = [&](std::size_t index, Oracle& oracle) {
    const Plan& plan = plans[index];
    Random random({state_.options.seed, batches_, index});
    std::optional<std::string> input = plan.make(oracle, random);
    const bool is_wanted = !input || suits(goal, plan, *input);
    is_passed_over[index] = is_wanted ? 0 : 1;
    return Candidate{is_wanted ? std::move(input) : std::nullopt, plan.strategy, plan.steps};
  };
  std::vector<Trial> trials;
  Sweep sweep = gate.sweep({.count = std::min(plans.size(), goal.most_inputs),
                            .candidate = candidate,
                            .is_wanted = goal.is_wanted,
                            .on_trial = [&](Trial trial) { trials.push_back(std::move(trial)); }});

  const auto is_fresh = [](const Trial& trial) {
    return trial.input && !trial.is_repeat && !trial.observation.is_refused();
  };
  idle_batches_ = std::ranges::any_of(trials, is_fresh) ? 0 : idle_batches_ + 1;
  for (std::size_t i = 0; i < trials.size() && goal.on_pass; ++i) {
    if (trials[i].has_passed() && plans[i].steps != Steps::Validate) goal.on_pass(trials[i]);
  }
  // Learning from a generator's input may drop the hypothesis of another plan, so it comes last.
  for (const bool is_made_up : {true, false}) {
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (is_passed_over[i] == 0 && (plans[i].hypothesis != nullptr) == is_made_up &&
          learn(plans[i], trials[i])) {
        gate.credit(plans[i].strategy);
      }
    }
    if (state_.learner) state_.learner->drop_refuted();
  }
  for (const Trial& trial : trials) {
    if (trial.input && !trial.is_repeat) thrift_.note(*trial.input, trial.time);
  }
  time_used_ += (Clock::now() - start) * gate.jobs();
  return std::move(sweep.failure);
}

// Returns whether the input has shown something new.
bool Engine::learn(const Plan& plan, Trial& trial) {
  Observation& observation = trial.observation;
  // Unless such an input is being shrunk, the search keeps away from those that the jury fails on.
  const bool fails_jury = observation.failure && !observation.failure->jury_fault.empty();
  if (fails_jury && state_.focus == nullptr && plan.hypothesis != nullptr) {
    observation.validation = {Validity::Invalid};
  }
  if (plan.learn) plan.learn(trial);
  if (plan.hypothesis == nullptr) return false;

  const bool is_accepted = trial.input && !observation.is_refused();
  const std::size_t bytes = trial.input ? trial.input->size() : 0;
  ++state_.tried;
  state_.budget.pay_for(bytes, plan.origin == Origin::Large && !is_accepted);
  if (!state_.options.can_validate) return false;
  plan.hypothesis->record(plan.origin, bytes, is_accepted);
  if (!is_accepted) {
    const bool blames_rules =
        plan.origin != Origin::Large && plan.origin != Origin::Probe && !state_.options.constraints;
    if (trial.input && blames_rules) plan.hypothesis->beliefs.learn_refused(*trial.input);
    return false;
  }
  if (plan.origin == Origin::Large && bytes > dull_bytes) return false;
  const bool has_taught = state_.learner->learn(*trial.input, *plan.hypothesis);
  return !trial.is_repeat && state_.consider(*trial.input, observation, has_taught);
}

}  // namespace joink::search
