// Asks a package's input validators whether an input is valid.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/jury.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

// Each thread has its own.
class InputValidators {
 public:
  InputValidators(const Host& host, const CompiledValidators& validators);

  // Returns the first validator's objection, if any has one. `files` are the test's further files.
  // A validator that is killed, or passes a limit, has decided nothing, and that is an Error.
  std::optional<std::string> objection(const Data& input, const TestArguments& arguments,
                                       const DataFiles& files = {},
                                       Seconds time_limit = default_validator_limits.time);

 private:
  const CompiledValidators& validators_;
  std::vector<Worker> workers_;
};

}  // namespace joink::judge
