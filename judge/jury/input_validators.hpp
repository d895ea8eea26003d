// Compiles input validators, and reads what a run of one says. BAPCtools' answer validators are
// built and called in the same way.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/runs/validators.hpp"
#include "judge/package/model/test_case.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

struct InputValidators {
  CompiledValidators compiled;
  std::vector<std::string> missing;  // These are in languages that this host lacks.
  Warnings warnings;                 // There is one for each of those.
  bool lacks_toolchain = false;      // The judge knows the language of one of those.

  // Says whether any input can be found valid.
  bool can_accept() const { return !compiled.empty() && missing.empty(); }
};

// Throws InputError if one does not compile.
InputValidators compile_input_validators(const Host& host, const Metadata& metadata,
                                         const std::vector<Validator>& validators);

// Runs one of them on the test's input. One that is killed, or passes a limit, has decided nothing,
// and that is an Error.
std::optional<std::string> objection_of(const CompiledValidator& validator, Worker& worker,
                                        const TestCase& test, Seconds time_limit);

}  // namespace joink::judge
