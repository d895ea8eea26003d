// Decides whether an output is right and what it earns, with the package's own output validators or
// the default one.
#pragma once

#include <vector>

#include "judge/grading/checker.hpp"
#include "judge/grading/jury.hpp"
#include "judge/grading/score.hpp"
#include "judge/grading/submission_worker.hpp"
#include "judge/grading/test_result.hpp"
#include "judge/package/test_case.hpp"

namespace joink::judge {

// Each thread has its own. Where a validator is at fault, the functions throw Error.
class OutputValidator {
 public:
  OutputValidator(const Host& host, const Metadata& metadata, const CompiledValidators& validators);

  // Runs the submission on the test, and checks its output.
  TestResult judge(SubmissionWorker& submission, const TestCase& test,
                   const TestScoring& scoring = {});

  // The verdict is AC or WA, and comes with the validator's messages, score and picture.
  TestResult check(const TestCase& test, const Data& output, const TestScoring& scoring = {});

 private:
  Ruling rule(const TestCase& test, const Data& output);
  TestResult conclude(Ruling ruling, const TestCase& test, const TestScoring& scoring);

  const Metadata& metadata_;
  std::vector<Checker> checkers_;  // The default validator runs in this process, and needs none.
};

}  // namespace joink::judge
