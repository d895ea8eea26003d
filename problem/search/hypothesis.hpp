// One layout that the problem's input may have, with what has been learned under it and how well
// its inputs have fared with the validator. It plans inputs; making them is left to any thread.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problem/layout/line_shapes.hpp"
#include "problem/search/compose.hpp"
#include "problem/search/guides.hpp"
#include "problem/search/limit_probe.hpp"

namespace joink::problem {

class Hypothesis {
 public:
  enum class Source { Composed, Experiment, Edited, Probe, Special, Grown, Large };

  struct Plan {
    Source source = Source::Composed;
    MakeInput make;
    std::size_t probe = 0;
    Number probed_value = 0;
    Guide guide;  // If there is one, it makes the input, with the help of `make`.
  };

  Hypothesis(Guess guess, const std::vector<std::string>& examples, const Dictionary& dictionary);

  const InputModel& model() const { return model_; }

  // How much of the search it deserves. This is high for a plain layout whose inputs are valid.
  double weight() const;

  // Whether it is better to compose an input than to edit one, by how often each was valid.
  bool prefers_composing(Random& random) const;

  // Says whether most of the inputs that it has composed were valid.
  bool composes_well() const { return tally(Source::Composed).share() > 0.6; }
  bool composes_long() const { return composes_well() && tally(Source::Large).share() > 0.4; }
  bool is_proven() const;
  bool is_stuck() const;

  // Says whether enough of the inputs from this source were valid to expect that of the next.
  bool can_trust(Source source) const {
    return tally(source).valid >= 4 && tally(source).share() > 0.5;
  }

  // The plans refer to this hypothesis, which must learn nothing until they are made.
  Plan plan_composition(Number tokens) const;
  Plan plan_experiment(Number tokens, Random& random);  // It sets some doubtful rules aside.
  Plan plan_edit(const std::string& input) const;
  Plan plan_higher_count(Random& random) const;
  Plan plan_growth(const std::string& input) const;
  Plan plan_threshold(Number tokens) const;

  // It obeys rules that the problem does not have: its array is sorted, say, or its graph is a
  // tree.
  Plan plan_special_case(Number tokens, Random& random) const;

  // It is dear to try, so its style is rehearsed if many inputs are refused.
  Plan plan_large(Number tokens, bool has_validator, Random& random) const;

  // The next question of each probe. Counts above `largest_count` wait. `inputs` are valid and
  // small.
  std::vector<Plan> plan_probes(const std::vector<std::string>& inputs, Number largest_count);

  // Probes every limit again, since a probe can be misled by a refusal that had another cause.
  void restart_probes();

  bool has_doubtful_rules() const;

  enum class Lesson { Nothing, Something, DoesNotFit };

  Lesson learn_valid(const std::string& input);

  // Learns what became of one of its own plans. An input that could not be made counts as refused.
  void learn_outcome(const Plan& plan, const std::optional<std::string>& input,
                     const std::optional<std::string>& objection);

 private:
  struct Tally {
    double tried = 0;
    double valid = 0;

    double share() const { return (valid + 1) / (tried + 1.5); }
  };

  std::vector<const Rule*> all_rules() const;  // The dormant ones are left out.
  std::vector<const Rule*> with_special_rules(Random& random) const;
  Guide with_care(const Composition& order, bool rehearses) const;
  Plan plan_probe(std::size_t index, LimitProbe::Question question,
                  const std::vector<std::string>& inputs) const;
  MakeInput with_value(const LimitProbe& probe, Number value,
                       const std::vector<std::string>& inputs) const;
  const Tally& tally(Source source) const { return tallies_.at(static_cast<std::size_t>(source)); }

  InputModel model_;
  double cost_;
  const Dictionary& dictionary_;
  std::array<Tally, 7> tallies_;
  std::vector<LimitProbe> probes_;
};

}  // namespace joink::problem
