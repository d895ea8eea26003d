// Calls one output validator with the files and arguments that its protocol prescribes.
#pragma once

#include "judge/grading/jury.hpp"
#include "judge/grading/ruling.hpp"
#include "judge/package/test_case.hpp"

namespace joink::judge {

// Each thread has its own. What it is given must outlive it.
class Checker {
 public:
  Checker(const Host& host, const Metadata& metadata, const CompiledValidator& validator)
      : metadata_(metadata), validator_(validator), worker_(host, validator.program) {}

  // Throws Error if the validator fails.
  Ruling check(const TestCase& test, const Data& output);

 private:
  Job job_for(const TestCase& test, const Data& output);

  const Metadata& metadata_;
  const CompiledValidator& validator_;
  Worker worker_;
};

}  // namespace joink::judge
