#include "search/engine/climb.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace joink::search {
namespace {

constexpr std::size_t most_entries = 60;
constexpr std::size_t most_short_peaks = 12;
constexpr std::size_t most_edited_bytes = 30'000;
constexpr std::size_t edits_in_batch = 12;
constexpr double share_of_edits = 0.3;
constexpr double share_of_mutants = 0.6;
// A batch starts no more inputs after this share of the search's time, since each may be slow.
constexpr double share_of_batch = 0.04;
constexpr double margin_of_start = 1.25;
constexpr const char* climbing = "climb";

// The first are the likeliest.
std::size_t early_place(std::size_t size, Random& random) {
  return random.below(1 + random.below(1 + random.below(size)));
}

template <class Item>
void keep_best(std::vector<Item>& best, const Item& item, std::size_t most) {
  best.insert(std::ranges::upper_bound(best, item.work, std::greater(), &Item::work), item);
  best.resize(std::min(best.size(), most));
}

Candidate candidate_for(std::optional<std::string> input, const Goal& goal, Steps steps) {
  if (input && goal.is_worth_trying && !goal.is_worth_trying(*input)) input.reset();
  return {std::move(input), climbing, steps};
}

class Turn {
 public:
  explicit Turn(const Gate& gate) : gate_(gate) {}
  bool is_over() const {
    return gate_.time_used() - start_ > share_of_batch * gate_.time_allowed();
  }

 private:
  const Gate& gate_;
  Seconds start_ = gate_.time_used();
};

bool is_valid(const std::string& input, Gate& gate) {
  bool was_accepted = false;
  gate.sweep(
      {.count = 1,
       .candidate = [&](std::size_t,
                        Oracle&) { return Candidate{input, climbing, Steps::Validate}; },
       .on_trial = [&](const Trial& trial) { was_accepted = !trial.observation.is_refused(); }});
  return was_accepted;
}

}  // namespace

double amount_of(Resource resource, const judge::Usage& cost) {
  return resource == Resource::Time ? cost.cpu.count() : cost.memory_mib();
}

Climb::Climb(State& state, Resource resource)
    : state_(state),
      resource_(resource),
      random_({state.options.seed, 0}),
      ladder_{{{.tokens = 3000, .batch = 8, .share = 0.3},
               {.tokens = 24'000, .batch = 2, .share = 0.25},
               {.tokens = largest_tokens, .batch = 1, .share = 0.45}}} {}

Seconds Climb::time_spent() const {
  Seconds total = spent_on_edits_;
  for (const Rung& rung : ladder_) total += rung.spent;
  return total;
}

// A run of Python that had to start would else outdo every warm one. A start varies somewhat.
double Climb::work_in(const Observation& observation) {
  const double amount = amount_of(resource_, observation.cost);
  if (!observation.cost_includes_start || resource_ == Resource::Memory) return amount;
  least_start_ = std::min(least_start_, observation.cost.cpu);
  return std::max(0.0, amount - margin_of_start * least_start_.count());
}

void Climb::consider(const std::string& input, const Observation& observation) {
  const Peak peak{.input = input, .cost = observation.cost, .work = work_in(observation)};
  if (is_record(peak.work)) peak_ = peak;
  if (input.size() <= most_edited_bytes) keep_best(short_peaks_, peak, most_short_peaks);
}

// A record goes up at once. Otherwise it is the rung that has had the least of its share, and has
// something to try.
std::size_t Climb::next_rung() const {
  if (rung_of_record_) return *rung_of_record_ + 1;
  std::size_t next = 0;
  for (std::size_t rung = 1; rung < ladder_.size(); ++rung) {
    if (!std::ranges::all_of(ladder_[rung - 1].entries, &Entry::is_promoted) &&
        ladder_[rung].spent / ladder_[rung].share <= ladder_[next].spent / ladder_[next].share) {
      next = rung;
    }
  }
  return next;
}

std::vector<Blueprint> Climb::blueprints_for(std::size_t rung, std::size_t count) {
  std::vector<Blueprint> blueprints;
  if (rung > 0) {
    for (Entry& entry : ladder_[rung - 1].entries) {
      if (blueprints.size() < count && !std::exchange(entry.is_promoted, true)) {
        blueprints.push_back(entry.blueprint);
      }
    }
    return blueprints;
  }
  const Constraints& format = state_.learner->likeliest().beliefs.format();
  while (blueprints.size() < count) {
    const std::vector<Entry>& parents = ladder_[random_.below(ladder_.size())].entries;
    blueprints.push_back(
        !parents.empty() && by_chance(share_of_mutants, random_)
            ? mutated(parents[early_place(parents.size(), random_)].blueprint, format, random_)
            : any_blueprint(state_, random_));
  }
  return blueprints;
}

// A blueprint that is valid at one size nearly always is at the next. So there the validator, which
// may be the slowest program, sees only an input that sets a record or fails.
std::optional<Failure> Climb::try_blueprints(std::size_t rung, Gate& gate, const Goal& goal) {
  const Beliefs& beliefs = state_.learner->likeliest().beliefs;
  const std::vector<Blueprint> blueprints = blueprints_for(rung, ladder_[rung].batch * gate.jobs());
  const Number tokens = std::min(ladder_[rung].tokens, goal.most_bytes / bytes_per_token);
  const Steps steps = rung == 0 ? Steps::ValidateAndRun : Steps::RunAndValidateFailure;
  const Turn turn(gate);
  std::vector<Trial> trials;
  Sweep sweep =
      gate.sweep({.count = std::min(blueprints.size(), goal.most_inputs),
                  .candidate =
                      [&](std::size_t index, Oracle&) {
                        if (turn.is_over()) return Candidate{.source = climbing};
                        return candidate_for(compose_by(blueprints[index], tokens, beliefs,
                                                        state_.options.dictionary),
                                             goal, steps);
                      },
                  .is_wanted = goal.is_wanted,
                  .on_trial = [&](Trial trial) { trials.push_back(std::move(trial)); }});
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!trials[i].has_passed()) continue;
    const double work = work_in(trials[i].observation);
    const bool sets_record = is_record(work);
    if (sets_record && rung > 0 && !is_valid(*trials[i].input, gate)) continue;
    keep_best(ladder_[rung].entries, {blueprints[i], work}, most_entries);
    if (sets_record || rung == 0) consider(*trials[i].input, trials[i].observation);
    if (sets_record) {
      peak_->blueprint = blueprints[i];
      gate.credit(climbing);
      if (rung + 1 < ladder_.size()) rung_of_record_ = rung;
    }
  }
  if (sweep.failure) {
    peak_ = Peak{sweep.failure->input, sweep.failure->result.usage};
    if (trials.size() > sweep.tried) peak_->blueprint = blueprints[sweep.tried];
  }
  return std::move(sweep.failure);
}

std::optional<Failure> Climb::try_edits(Gate& gate, const Goal& goal) {
  const std::vector<Peak> parents = short_peaks_;
  const Hypothesis& hypothesis = state_.learner->likeliest();
  const Turn turn(gate);
  const std::uint64_t seed = random_.between(0, std::numeric_limits<int>::max());
  Sweep sweep =
      gate.sweep({.count = std::min(edits_in_batch * gate.jobs(), goal.most_inputs),
                  .candidate =
                      [&](std::size_t index, Oracle& oracle) {
                        if (turn.is_over()) return Candidate{.source = climbing};
                        Random random({seed, index});
                        const std::string& parent =
                            parents[early_place(parents.size(), random)].input;
                        return candidate_for(editing(state_, hypothesis, parent)(oracle, random),
                                             goal, Steps::ValidateAndRun);
                      },
                  .is_wanted = goal.is_wanted,
                  .on_trial =
                      [&](const Trial& trial) {
                        if (trial.has_passed()) consider(*trial.input, trial.observation);
                      }});
  if (sweep.failure) peak_ = Peak{sweep.failure->input, sweep.failure->result.usage};
  return std::move(sweep.failure);
}

std::optional<Failure> Climb::run_batch(Gate& gate, const Goal& goal) {
  const std::size_t likeliest = state_.learner->likeliest().id;
  if (std::exchange(hypothesis_, likeliest) != likeliest) {
    for (Rung& rung : ladder_) rung.entries.clear();
    if (peak_) peak_->blueprint.reset();
    rung_of_record_.reset();
  }
  const bool edits = !rung_of_record_ && peak_ && peak_->input.size() <= most_edited_bytes &&
                     !short_peaks_.empty() && spent_on_edits_ < share_of_edits * time_spent();
  const std::size_t rung = next_rung();
  rung_of_record_.reset();
  const Clock::time_point start = Clock::now();
  std::optional<Failure> failure = edits ? try_edits(gate, goal) : try_blueprints(rung, gate, goal);
  (edits ? spent_on_edits_ : ladder_[rung].spent) += Clock::now() - start;
  return failure;
}

}  // namespace joink::search
