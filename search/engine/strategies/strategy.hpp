// A strategy is one way to propose inputs. It is one file in this folder, and one line of
// strategies.def. It only plans: an input is made later, by whichever job is free.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/engine/gate.hpp"
#include "search/engine/state.hpp"
#include "search/generate/compose.hpp"

namespace joink::search {

// Makes an input, or finds that impossible. Any thread may call it, and it may read the state.
using MakeInput = std::function<std::optional<std::string>(Oracle&, Random&)>;

struct Plan {
  Hypothesis* hypothesis = nullptr;  // Only a generator's input has none.
  Origin origin = Origin::Other;
  MakeInput make;
  Steps steps = Steps::ValidateAndRun;
  // The strategy's own lesson. It is called after the batch, in order, if the input had its turn.
  std::function<void(const Trial&)> learn;
  std::string_view strategy;  // The engine fills this in.
};

using Plans = std::vector<Plan>;

// Adds plans to the next batch. It may keep a memory of its own from batch to batch.
using Strategy = std::function<void(State&, Plans&)>;

enum class Needs {
  Generators,
  Examples,
  Validator,
  Guesses,    // It asks the validator about the constraints, so those must not be given.
  QuickJury,  // It asks the validator and the reference many questions about one input.
};

struct StrategyRow {
  std::string_view name;
  Needs needs;
  Strategy (*make)();

  bool suits(const EngineOptions& options) const;
};

std::span<const StrategyRow> strategy_table();

#define JOINK_STRATEGY(name, needs) Strategy name##_strategy();
#include "search/engine/strategies/strategies.def"
#undef JOINK_STRATEGY

// What several strategies share.

// A batch has room for so many small inputs.
inline constexpr std::size_t places_in_batch = 24;

// For each of those places, picks a hypothesis, and plans under it with the chance that `share`
// gives.
void plan_places(State& state, Plans& plans, const std::function<double(const Hypothesis&)>& share,
                 const std::function<Plan(Hypothesis&)>& plan);

MakeInput composing(const State& state, const Hypothesis& hypothesis, Composition order);
// Edits the input, which must last until the batch is made.
MakeInput editing(const State& state, const Hypothesis& hypothesis, const std::string& input);
// The rules in force, and some that the problem does not have: an array is sorted, say, or a graph
// is a tree.
Rules with_special_rules(const Beliefs& beliefs, Random& random);

// This one enlarges an example, or an input of the corpus.
Blueprint enlargement(const State& state, Random& random);
// It is often an enlargement where the likeliest hypothesis fails at size.
Blueprint any_blueprint(State& state, Random& random);

// The same blueprint and beliefs give the same input.
std::optional<std::string> compose_by(const Blueprint& blueprint, Number tokens,
                                      const Beliefs& beliefs, const Dictionary& dictionary);

// Says when what was settled early deserves a second look. That gets ever rarer.
class SecondLooks {
 public:
  bool is_due(const State& state) {
    if (state.tried < next_) return false;
    next_ = growth * state.tried;
    return true;
  }

 private:
  static constexpr std::size_t first = 150;
  static constexpr std::size_t growth = 3;
  std::size_t next_ = first;
};

// About how many inputs the jury can look at for the cost of trying one on the submission.
int questions_per_try(const State& state);

}  // namespace joink::search
