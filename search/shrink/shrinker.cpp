#include "search/shrink/shrinker.hpp"

#include <algorithm>
#include <utility>

#include "common/text/words.hpp"
#include "search/shrink/cutting.hpp"
#include "search/shrink/passes.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_readings = 3;
// After a success this early in a list, its bolder candidates are worth another try.
constexpr std::size_t restart_below = 15;
// Steps that only tidy an input could otherwise go on for very long.
constexpr int most_steps_at_one_size = 40;
constexpr int probing_batches = 10;
constexpr int few_batches = 3;
constexpr int many_batches = 16;
constexpr std::size_t short_bytes = 100;
constexpr std::size_t large_bytes = 1000;
// Learning from a longer input takes many seconds.
constexpr std::size_t most_bytes_to_learn_first = 2'000'000;
// The passes need a Document, and one with more tokens would take over half a gibibyte.
constexpr std::ptrdiff_t most_tokens_for_passes = 3'000'000;
// A generator's inputs are seldom tiny, so most of the time is left for editing.
constexpr double share_for_generators = 1.0 / 3;

// After a number's first two digits, it only matters which are 0. So rounding a long number makes
// an input tidier, and taking one from it seldom does.
std::string roughly(std::string input) {
  int digits = 0;
  for (char& c : input) {
    digits = is_digit(c) ? digits + 1 : 0;
    if (digits > 2 && c != '0') c = '9';
  }
  return input;
}

struct Stage {
  const Beliefs* beliefs;
  Pass::Kind kind;
  Grain grain;
};

// The stages go from cheap and likely to dear and unlikely. Lowered values leave less room for
// deleting, so most deleting comes first.
std::vector<Stage> stages_for(const std::vector<Hypothesis*>& by_weight, Grain finest) {
  using enum Pass::Kind;
  using enum Grain;
  std::vector<Stage> stages;
  for (const Hypothesis* one :
       std::span(by_weight).first(std::min(by_weight.size(), most_readings))) {
    stages.push_back({&one->beliefs, Deleting, Coarse});
  }
  for (const auto& [kind, grain] : {std::pair(Deleting, Medium),
                                    {Lowering, Coarse},
                                    {Lowering, Medium},
                                    {Deleting, Fine},
                                    {Lowering, Fine}}) {
    if (grain <= finest) stages.push_back({&by_weight.front()->beliefs, kind, grain});
  }
  stages.push_back({&by_weight.back()->beliefs, Blind, Coarse});
  return stages;
}

class Shrinker {
 public:
  Shrinker(Engine& engine, Gate& gate, Failure failure, const OnSmaller& on_smaller)
      : engine_(engine), gate_(gate), best_(std::move(failure)), on_smaller_(on_smaller) {}

  // The quick steps come first, and may spare the slow ones most of their work.
  Failure run() {
    const bool must_learn = !state_.options.can_validate && best_.is_validated;
    if (must_learn && !state_.options.generators.empty()) search_generated_inputs();
    const bool learns_first = must_learn && best_.input.size() <= most_bytes_to_learn_first;
    if (learns_first) state_.add_example(best_.input);
    const bool is_learnt = learns_first || !best_.is_validated;
    best_ = cut_down(engine_, gate_, std::move(best_), is_learnt, on_smaller_);
    if (!gate_.has_time() ||
        std::ranges::count_if(best_.input, is_space) > most_tokens_for_passes) {
      return std::move(best_);
    }
    if (must_learn && !learns_first) state_.add_example(best_.input);
    descend(Grain::Coarse, few_batches);
    if (best_.input.size() > short_bytes) learn_limits();
    if (best_.input.size() < large_bytes) descend(Grain::Medium, few_batches);
    learn_limits();
    descend(Grain::Fine, many_batches);
    return std::move(best_);
  }

 private:
  bool is_progress(const std::string& input) const {
    return !input.empty() &&
           (input.size() < best_.input.size() || steps_at_this_size_ < most_steps_at_one_size) &&
           is_simpler(input, best_.input);
  }

  bool is_alike(const Failure& failure) const { return failure.kind == best_.kind; }

  bool keep(std::optional<Failure> failure) {
    if (!failure) return false;
    steps_at_this_size_ = failure->input.size() == best_.input.size() ? steps_at_this_size_ + 1 : 0;
    best_ = std::move(*failure);
    reading_.reset();
    on_smaller_(best_);
    return true;
  }

  bool run_batch(std::vector<std::string_view> strategies) {
    return keep(engine_.run_batch(
        gate_, {.strategies = std::move(strategies),
                .focus = &best_.input,
                .is_worth_trying = [&](const std::string& input) { return is_progress(input); },
                .is_wanted = [&](const Failure& failure) { return is_alike(failure); }}));
  }

  void search_generated_inputs() {
    const auto end = Clock::now() + share_for_generators * gate_.time_allowed();
    for (int fruitless = 0; fruitless < many_batches && gate_.has_time() && Clock::now() < end;) {
      fruitless = run_batch({"generators"}) ? 0 : fruitless + 1;
    }
  }

  // With the limits known, a few large values can take the place of many small ones.
  void learn_limits() {
    for (int batch = 0; batch < probing_batches && gate_.has_time(); ++batch) run_batch({"limits"});
  }

  // Goes on until neither the passes nor so many batches of smaller inputs give a better one.
  void descend(Grain finest, int batches) {
    for (int fruitless = 0; fruitless < batches && gate_.has_time();) {
      if (fruitless == 0) run_stages(finest);
      fruitless = run_batch({"doubt", "compose", "edit", "special"}) ? 0 : fruitless + 1;
    }
  }

  // A success at any stage starts them again.
  void run_stages(Grain finest) {
    if (state_.options.can_validate) state_.add_example(best_.input);
    reading_.reset();
    const std::vector<Stage> stages = stages_for(state_.learner->by_weight(), finest);
    for (std::size_t next = 0; next < stages.size() && gate_.has_time();) {
      const Stage& stage = stages[next++];
      for (const Pass& pass : passes) {
        if (pass.kind == stage.kind && !state_.options.left_out.contains(pass.name) &&
            run_pass(pass, stage)) {
          next = 0;
        }
      }
    }
  }

  // After a success, the pass goes on from the same place with the better input.
  bool run_pass(const Pass& pass, const Stage& stage) {
    bool has_improved = false;
    std::size_t list = 0;
    std::size_t first = 0;
    while (gate_.has_time() && read_best(*stage.beliefs)) {
      const std::vector<Candidates> lists = pass.make(*reading_, stage.grain);
      Sweep sweep;
      for (; list < lists.size() && !(sweep = try_candidates(pass, lists[list], first)).failure;
           first = 0) {
        ++list;
      }
      if (!keep(std::move(sweep.failure))) break;
      first = first + sweep.tried < restart_below ? 0 : first + sweep.tried;
      has_improved = true;
    }
    return has_improved;
  }

  bool read_best(const Beliefs& beliefs) {
    if (reading_ && &reading_->beliefs == &beliefs) return true;
    std::optional<Document> document = read_document(beliefs.format(), best_.input);
    if (document) reading_.emplace(beliefs, std::move(*document));
    return document.has_value();
  }

  Sweep try_candidates(const Pass& pass, const Candidates& candidates, std::size_t first) {
    const auto candidate = [&](std::size_t index, Oracle&) {
      std::optional<std::string> input = candidates.make(first + index);
      if (input && !(is_progress(*input) && engine_.is_plausible(*input))) input.reset();
      return Candidate{std::move(input), pass.name};
    };
    return gate_.sweep({.count = candidates.count - std::min(first, candidates.count),
                        .candidate = candidate,
                        .is_wanted = [&](const Failure& failure) { return is_alike(failure); }});
  }

  Engine& engine_;
  State& state_ = engine_.state();
  Gate& gate_;
  Failure best_;
  std::optional<Reading> reading_;  // It is of the best input.
  int steps_at_this_size_ = 0;
  const OnSmaller& on_smaller_;
};

}  // namespace

bool is_simpler(const std::string& input, const std::string& other) {
  return input.size() != other.size() ? input.size() < other.size()
                                      : roughly(input) < roughly(other);
}

Failure shrink_input(Engine& engine, Gate& gate, Failure failure, const OnSmaller& on_smaller) {
  return Shrinker(engine, gate, std::move(failure), on_smaller).run();
}

}  // namespace joink::search
