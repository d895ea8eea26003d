// Tries a batch of the explorer's proposals and of generators' inputs on all jobs, and has both
// learn from the outcomes in the batch's order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "problem/programs/generators.hpp"
#include "problem/search/explorer.hpp"
#include "problem/tester.hpp"

namespace joink::problem {

struct Batch {
  std::vector<std::size_t> generator_commands;  // Their inputs come first.
  std::vector<Explorer::Proposal> proposals;
  std::function<bool(const std::string& input)> is_worth_trying;
  std::function<bool(const Failure&)> is_wanted;
  judge::Seconds time_to_guide{};   // A guide gets no more answers after this long.
  bool avoids_jury_faults = false;  // The explorer learns from those as from refusals.
  Steps steps = Steps::ValidateAndJudge;
  std::size_t most_inputs = std::numeric_limits<std::size_t>::max();
};

struct BatchResult {
  std::optional<Failure> failure;
  std::size_t passed = 0;
  std::size_t refused = 0;
  std::size_t unchecked = 0;  // These passed, and were not shown to the validator.
};

class BatchRunner {
 public:
  // `examples` may be empty, and then the explorer starts from the first generated inputs.
  BatchRunner(Generators& generators, const std::vector<std::string>& examples,
              Dictionary dictionary, bool has_validator, std::uint64_t seed);

  // This is null until there is a valid input to start from.
  Explorer* explorer() { return explorer_ ? &*explorer_ : nullptr; }

  void add_example(const std::string& input, const std::string& answer = "");

  BatchResult run(Tester& tester, const Batch& batch);

 private:
  struct Slot {
    Generators::Output generated;
    Explorer::Outcome outcome;
    bool was_tried = false;
    bool has_jury_fault = false;
  };

  std::optional<std::string> make(const Batch& batch, std::size_t index, Slot& slot,
                                  Oracle& oracle);
  bool remember(const Explorer::Outcome& outcome);
  void learn(const Batch& batch, std::vector<Slot> slots);

  Generators& generators_;
  Dictionary dictionary_;
  bool has_validator_;
  std::uint64_t seed_;
  std::uint64_t batches_ = 0;
  std::optional<Explorer> explorer_;
  // For the hash of each input that was tried, this has the validator's objection.
  std::unordered_map<std::size_t, std::optional<std::string>> tried_;
};

}  // namespace joink::problem
