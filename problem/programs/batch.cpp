#include "problem/programs/batch.hpp"

namespace joink::problem {
namespace {

// A reference can be far slower than its language suggests, and a guide may ask it many times.
class BriefOracle : public Oracle {
 public:
  BriefOracle(Oracle& oracle, judge::Seconds time) : oracle_(oracle), time_(time) {}

  std::optional<std::string> objection(const std::string& input) override {
    return has_time() ? oracle_.objection(input) : "there is no time to ask";
  }

  std::optional<std::string> right_answer(const std::string& input) override {
    return oracle_.right_answer(input);
  }

 private:
  bool has_time() const { return std::chrono::steady_clock::now() - start_ < time_; }

  Oracle& oracle_;
  judge::Seconds time_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

BatchRunner::BatchRunner(Generators& generators, const std::vector<std::string>& examples,
                         Dictionary dictionary, bool has_validator, std::uint64_t seed)
    : generators_(generators),
      dictionary_(std::move(dictionary)),
      has_validator_(has_validator),
      seed_(seed) {
  generators.restart();
  if (!examples.empty()) explorer_.emplace(examples, dictionary_, has_validator, seed);
}

void BatchRunner::add_example(const std::string& input, const std::string& answer) {
  if (explorer_) {
    explorer_->add_example(input, answer);
  } else {
    explorer_.emplace(std::vector{input}, dictionary_, has_validator_, seed_);
  }
}

// Returns the input if it is to be tried.
std::optional<std::string> BatchRunner::make(const Batch& batch, std::size_t index, Slot& slot,
                                             Oracle& oracle) {
  Random random({seed_, batches_, index});
  std::optional<std::string>& input = slot.outcome.input;
  if (index < batch.generator_commands.size()) {
    slot.generated = generators_.run(batch.generator_commands[index],
                                     random.between(1, std::numeric_limits<int>::max()));
    input = slot.generated.input;
  } else {
    const Hypothesis::Plan& plan = batch.proposals[index - batch.generator_commands.size()].plan;
    BriefOracle brief(oracle, batch.time_to_guide);
    input = plan.guide ? plan.guide(plan.make, brief, random) : plan.make(random);
    slot.outcome.was_skipped = input && !has_validator_ && !explorer_->is_plausible(*input);
  }
  if (!input || slot.outcome.was_skipped) return std::nullopt;
  if (const auto known = tried_.find(std::hash<std::string>()(*input)); known != tried_.end()) {
    slot.outcome.objection = known->second;
    return std::nullopt;
  }
  slot.outcome.was_skipped = batch.is_worth_trying && !batch.is_worth_trying(*input);
  slot.was_tried = !slot.outcome.was_skipped;
  return slot.was_tried ? input : std::nullopt;
}

// Returns whether the input is new. A batch may have made the same one several times.
bool BatchRunner::remember(const Explorer::Outcome& outcome) {
  const auto [entry, is_new] = tried_.try_emplace(std::hash<std::string>()(*outcome.input));
  if (outcome.objection) entry->second = outcome.objection->substr(0, 400);
  return is_new;
}

BatchResult BatchRunner::run(Tester& tester, const Batch& batch) {
  ++batches_;
  const std::size_t generated = batch.generator_commands.size();
  std::vector<Slot> slots(std::min(generated + batch.proposals.size(), batch.most_inputs));
  Sweep sweep = tester.sweep(
      {.count = slots.size(),
       .input = [&](std::size_t index,
                    Oracle& oracle) { return make(batch, index, slots[index], oracle); },
       .is_wanted = batch.is_wanted,
       .steps = batch.steps,
       .on_trial =
           [&](std::size_t index, const Trial& trial) {
             slots[index].outcome.objection = trial.objection;
             slots[index].outcome.answer = trial.answer;
             slots[index].has_jury_fault = trial.failure && !trial.failure->jury_fault.empty();
           }});
  BatchResult result{.failure = std::move(sweep.failure)};
  if (result.failure) result.failure->is_validated = has_validator_ || sweep.inputs < generated;
  // With more jobs, inputs after the failure may have been tried too. They must leave no trace.
  slots.resize(std::min(slots.size(), sweep.inputs + (result.failure ? 1 : 0)));

  if (batch.steps == Steps::JudgeAndValidateFailure) {
    for (const Slot& slot : std::span(slots).first(std::min(slots.size(), sweep.inputs))) {
      if (slot.was_tried) ++(slot.outcome.objection ? result.refused : result.unchecked);
    }
    return result;
  }
  for (std::size_t i = 0; i < slots.size() && batch.steps != Steps::Validate; ++i) {
    const bool is_new = slots[i].was_tried && remember(slots[i].outcome);
    if (is_new && i < sweep.inputs) ++(slots[i].outcome.objection ? result.refused : result.passed);
  }
  learn(batch, std::move(slots));
  return result;
}

void BatchRunner::learn(const Batch& batch, std::vector<Slot> slots) {
  const std::size_t generated = batch.generator_commands.size();
  std::vector<Explorer::Outcome> outcomes;
  for (std::size_t i = generated; i < slots.size(); ++i) {
    outcomes.push_back(std::move(slots[i].outcome));
    if (slots[i].has_jury_fault && batch.avoids_jury_faults) outcomes.back().objection = "";
  }
  if (explorer_) explorer_->learn(batch.proposals, outcomes);
  for (std::size_t i = 0; i < std::min(generated, slots.size()); ++i) {
    const Explorer::Outcome& outcome = slots[i].outcome;
    generators_.learn(batch.generator_commands[i], slots[i].generated, outcome.objection);
    const bool is_instructive = slots[i].was_tried && !outcome.objection &&
                                (!explorer_ || batches_ < 4 || outcome.input->size() < 1000);
    if (is_instructive) add_example(*outcome.input, outcome.answer);
  }
}

}  // namespace joink::problem
