// The one loop of a search. It plans a batch from the table of strategies, has the gate try it in
// parallel, and learns from the trials in order. So the inputs depend on the seed, and not on the
// number of jobs. Finding and shrinking are its clients, each with goals of its own.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "search/engine/gate.hpp"
#include "search/engine/state.hpp"
#include "search/engine/strategies/strategy.hpp"
#include "search/engine/thrift.hpp"

namespace joink::search {

struct Goal {
  std::vector<std::string_view> strategies;  // If this is empty, all take part.
  // With this input, the others are to be close to it, or smaller. It must outlive the batch.
  const std::string* focus = nullptr;
  std::size_t most_bytes = std::numeric_limits<std::size_t>::max();
  std::size_t most_inputs = std::numeric_limits<std::size_t>::max();
  std::function<bool(const std::string& input)> is_worth_trying;  // Any thread may call this.
  std::function<bool(const Failure&)> is_wanted;
  std::function<void(const Trial&)> on_pass;  // It is shown each new valid input that has passed.
  bool runs_made_up = true;  // Otherwise all inputs but the generators' are only validated.
  bool runs_probes = true;   // Otherwise an input that asks for a limit is only validated.
};

class Engine {
 public:
  explicit Engine(EngineOptions options);

  // Returns the first wanted failure of one more batch.
  std::optional<Failure> run_batch(Gate& gate, const Goal& goal);
  // A problem with few inputs runs out of new valid ones, and generators may all have been given
  // up.
  bool is_exhausted() const;
  // Whether the input may be tried. Without a validator, only one like the examples may.
  bool is_plausible(const std::string& input);

  State& state() { return state_; }

 private:
  Plans plan_batch(const Goal& goal);
  bool is_saving() const;
  Number most_tokens_for(const Goal& goal) const;
  bool suits(const Goal& goal, const Plan& plan, const std::string& input);
  bool learn(const Plan& plan, Trial& trial);

  State state_;
  std::vector<std::pair<const StrategyRow*, Strategy>> strategies_;
  std::uint64_t batches_ = 0;
  std::size_t idle_batches_ = 0;
  Thrift thrift_;
  Seconds time_used_{};  // This is summed over the jobs.
};

}  // namespace joink::search
