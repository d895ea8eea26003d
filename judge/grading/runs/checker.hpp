// Calls one output validator or interactor with the files and arguments that its protocol
// prescribes.
#pragma once

#include "judge/grading/runs/conversation.hpp"
#include "judge/grading/runs/ruling.hpp"
#include "judge/grading/runs/validators.hpp"
#include "judge/package/model/test_case.hpp"

namespace joink::judge {

// Each thread has its own. What it is given must outlive it. In both ways to call it, `feedback` is
// what the validator left in the pass before.
class Checker {
 public:
  Checker(const Host& host, const Metadata& metadata, const CompiledValidator& validator)
      : metadata_(metadata), validator_(validator), worker_(host, validator.program) {}

  // Throws Error if the validator fails.
  Ruling check(const TestCase& test, const Data& output, const FileSet& feedback);

  Interactor as_interactor(const TestCase& test, const FileSet& feedback);

  // A testlib interactor writes this for the checker to judge.
  Data left_output() const;

 private:
  Job job_for(const TestCase& test, const Data& output, const FileSet& feedback);

  const Metadata& metadata_;
  const CompiledValidator& validator_;
  Worker worker_;
};

}  // namespace joink::judge
