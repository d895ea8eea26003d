#include "search/slowest/slowest.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "search/document/description.hpp"

namespace joink::search {
namespace {

constexpr double share_of_study = 0.3;
// The engine goes on with this share of the time, or with the second once it knows every limit.
constexpr double share_of_learning = 0.25;
constexpr double share_after_learning = 0.1;
// If a program takes this share of the time on every input, the engine only validates its own.
constexpr double share_of_dear_run = 0.005;
constexpr int halvings = 8;
constexpr double steepest_growth = 3.5;
// Sizes grow no further once a run takes this share of the time limit.
constexpr double share_of_limit_for_growth = 0.3;
constexpr Seconds least_telling_time{0.004};
constexpr double least_telling_mib = 2;

bool passes_a_limit(const Failure& failure) {
  const judge::Verdict verdict = failure.result.verdict;
  return failure.jury_fault.empty() &&
         (verdict == judge::Verdict::TimeLimit || verdict == judge::Verdict::MemoryLimit);
}

// A limit that is still to be found may hide the largest inputs.
bool knows_limits(const Beliefs& beliefs) {
  for (FieldId id = 0; id < beliefs.format().fields.size(); ++id) {
    const FieldFacts& facts = beliefs.facts(id);
    if (!facts.seen.is_empty() && !facts.high_is_limit) return false;
  }
  return true;
}

// What makes an input hard may be lost when it is written at another size. Then the smaller inputs
// would mislead.
bool leads_up_to(const std::vector<Measurement>& growth, const Peak& peak, Resource resource) {
  if (growth.empty()) return false;
  const auto& [bytes, cost] = growth.back();
  const double factor = static_cast<double>(peak.input.size()) / static_cast<double>(bytes);
  return amount_of(resource, cost) * std::pow(factor, steepest_growth) >=
         amount_of(resource, peak.cost);
}

class Ascent {
 public:
  Ascent(AnyProblem& problem, Subject& subject, Resource resource, std::size_t most_inputs)
      : problem_(problem),
        gate_(subject.gate),
        engine_(problem.start_search(gate_, subject.files)),
        climb_(engine_.state(), resource),
        most_inputs_(most_inputs) {}

  Slowest run() {
    std::optional<Failure> failure = try_examples();
    if (!failure) problem_.study(share_of_study * gate_.time_allowed());
    time_of_study_ = gate_.time_used();
    bool has_climbed = false;
    while (!failure && gate_.has_time() && tried() < most_inputs_ && !engine_.is_exhausted()) {
      has_climbed = is_time_to_climb();
      failure = has_climbed ? climb_.run_batch(gate_, goal()) : engine_.run_batch(gate_, goal());
    }
    problem_.pass_on_warnings();
    return {.peak = failure && !has_climbed ? Peak{failure->input, failure->result.usage}
                                            : climb_.peak().value_or(Peak()),
            .failure = std::move(failure),
            .has_crashed = has_crashed_,
            .counters = gate_.counters(),
            .time = gate_.time_used(),
            .statistics = gate_.statistics()};
  }

  // A timeout costs the whole limit, so the sizes go up from the smallest.
  std::vector<Measurement> measure_growth(const Peak& peak) {
    State& state = engine_.state();
    const auto is_gap = [](char c) { return c == ' ' || c == '\n'; };
    const Number tokens = std::max<Number>(std::ranges::count_if(peak.input, is_gap),
                                           static_cast<Number>(peak.input.size()) / 16);
    std::vector<Measurement> growth;
    for (int left = halvings; left > 0; --left) {
      const std::optional<std::string> input =
          compose_by(*peak.blueprint, std::ldexp(tokens, -left), state.learner->likeliest().beliefs,
                     state.options.dictionary);
      const std::size_t least_bytes = growth.empty() ? 0 : growth.back().bytes * 3 / 2;
      if (!input || input->size() < least_bytes || input->size() * 3 / 2 > peak.input.size() ||
          problem_.validate(*input, Start::Warm).validity != Validity::Valid) {
        continue;
      }
      const Observation run = gate_.rerun(*input);
      if (run.failure) break;
      growth.push_back({input->size(), run.cost});
      if (run.cost.cpu > share_of_limit_for_growth * problem_.limits().time) break;
    }
    return growth;
  }

 private:
  std::size_t tried() const { return gate_.counters().passed + gate_.counters().unchecked; }

  bool is_time_to_climb() const {
    State& state = engine_.state();
    if (!state.learner) return false;
    const double share =
        knows_limits(state.learner->likeliest().beliefs) ? share_after_learning : share_of_learning;
    return climb_.time_spent() <= (1 - share) * (gate_.time_used() - time_of_study_);
  }

  Goal goal() {
    return {
        .strategies = {"generators", "enlarge", "limits", "formats", "doubt", "compose", "edit"},
        .most_inputs = most_inputs_ - tried(),
        .is_wanted =
            [this](const Failure& failure) {
              if (failure.result.verdict == judge::Verdict::RunTimeError) has_crashed_ = true;
              return passes_a_limit(failure);
            },
        .on_pass =
            [this](const Trial& trial) {
              climb_.consider(*trial.input, trial.observation);
              quickest_run_ = std::min(quickest_run_, trial.observation.cost.cpu);
            },
        .runs_made_up = quickest_run_ < share_of_dear_run * gate_.time_allowed() || tried() == 0,
        .runs_probes = false};
  }

  std::optional<Failure> try_examples() {
    const std::vector<ExampleInput>& examples = problem_.programs().examples;
    const Goal wanted = goal();
    return gate_
        .sweep({.count = examples.size(),
                .candidate =
                    [&](std::size_t index, Oracle&) {
                      return Candidate{examples[index].input, "examples", Steps::Run};
                    },
                .is_wanted = wanted.is_wanted,
                .on_trial =
                    [&](const Trial& trial) {
                      if (trial.has_passed()) wanted.on_pass(trial);
                    }})
        .failure;
  }

  AnyProblem& problem_;
  Gate& gate_;
  Engine& engine_;
  Climb climb_;
  std::size_t most_inputs_;
  Seconds time_of_study_{};
  Seconds quickest_run_ = Seconds::max();
  std::atomic<bool> has_crashed_ = false;
};

}  // namespace

Slowest find_slowest(AnyProblem& problem, Subject& subject, Resource resource,
                     const SearchBounds& bounds, const ShowProgress& show) {
  if (!problem.programs().has_validator()) {
    throw Error("nothing says how large an input may be; give --constraints or a --validator");
  }
  problem.referee().reach.most_bytes = 0;
  problem.referee().keeps_runs_fresh = resource == Resource::Memory;
  begin_search(subject.gate, bounds.search, show);
  Ascent ascent(problem, subject, resource, bounds.files);
  Slowest slowest = ascent.run();
  Peak& peak = slowest.peak;
  if (peak.input.empty()) {
    cli::throw_if_interrupted();
    throw CannotSearch(escape(subject.name) +
                       " ended well on no input; 'joink-stress find' shows why");
  }
  const std::optional<Constraints> format = problem.named_format();
  slowest.words = format ? describe_input(*format, peak.input) : "";
  try {
    show("measuring");
    if (!slowest.failure) {
      if (problem.validate(peak.input, Start::Fresh).validity != Validity::Valid) {
        throw Error("the validator both accepts and refuses one input");
      }
      Observation run = subject.gate.rerun(peak.input);
      peak.cost = run.cost;
      if (run.failure && passes_a_limit(*run.failure)) slowest.failure = std::move(run.failure);
    }
    if (peak.blueprint) slowest.growth = ascent.measure_growth(peak);
    if (!leads_up_to(slowest.growth, peak, resource)) slowest.growth.clear();
  } catch (const cli::Interrupted&) {
    if (!slowest.failure) throw;
  }
  return slowest;
}

// The smallest input shows what the program needs to start.
std::optional<double> exponent_of(const std::vector<Measurement>& growth, Resource resource) {
  if (growth.size() < 3) return std::nullopt;
  const auto extra = [&](const Measurement& one) {
    return amount_of(resource, one.cost) - amount_of(resource, growth.front().cost);
  };
  const double least = resource == Resource::Time ? least_telling_time.count() : least_telling_mib;
  const Measurement& last = growth.back();
  const auto first = std::find_if(growth.end() - 3, growth.end() - 1,
                                  [&](const Measurement& one) { return extra(one) >= least; });
  if (first == growth.end() - 1 || extra(last) < least) return std::nullopt;
  return std::log(extra(last) / extra(*first)) /
         std::log(static_cast<double>(last.bytes) / static_cast<double>(first->bytes));
}

}  // namespace joink::search
