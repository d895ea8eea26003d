// Puts one question to each of many tests, on all of the host's jobs, with the package's validators
// at hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/cli/progress.hpp"
#include "judge/grading/input_validators.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

using Complaint = std::optional<std::string>;

// Each thread has its own validators.
struct Jury {
  const Package& package;
  InputValidators inputs;
  InputValidators answers;  // These are BAPCtools' answer validators.
  OutputValidator outputs;
};

struct Inspection {
  const char* id;
  const char* claim;
  Complaint (*inspect)(Jury&, const Test&);
  std::vector<Test> tests;
};

class Inspector {
 public:
  // Throws Error if a validator cannot be built.
  Inspector(const Host& host, const Package& package, Warnings& warnings);

  bool has_input_validators() const { return !input_validators_.empty(); }
  bool has_answer_validators() const { return !answer_validators_.empty(); }

  // An Error from the question is a surprise too, unless it is a fault of the host. The
  // answer is reused if it is in the cache.
  Check run(const Inspection& inspection, const cli::OnProgress& on_progress) const;

 private:
  std::string digest_of_inspection(const Inspection& inspection) const;

  const Host& host_;
  const Package& package_;
  CompiledValidators input_validators_;
  CompiledValidators answer_validators_;
  CompiledValidators output_validators_;
};

}  // namespace joink::judge
