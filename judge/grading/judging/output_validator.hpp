// Decides whether a submission is right on a test and what it earns, with the package's own output
// validators or the default one. This covers interactive and multi-pass problems too.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/runs/checker.hpp"
#include "judge/grading/runs/submission_worker.hpp"
#include "judge/grading/runs/test_result.hpp"
#include "judge/grading/runs/validators.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/package/model/test_case.hpp"

namespace joink::judge {

// Each thread has its own. Where a validator is at fault, the functions throw Error.
class OutputValidator {
 public:
  // In an interactive problem, the first validator is the one that talks.
  OutputValidator(const Host& host, const Metadata& metadata, const CompiledValidators& validators);

  // Runs the submission on the test, as often as the validator asks, and gives the result.
  TestResult judge(SubmissionWorker& submission, const TestCase& test,
                   const TestScoring& scoring = {});

  // Does the same in an interactive or multi-pass problem, and writes down all that is said.
  TestResult judge_aloud(SubmissionWorker& submission, const TestCase& test,
                         Transcript& transcript) {
    return run_passes(submission, {test, {}, &transcript});
  }

  // Lets the solution talk with a testlib interactor. `answer` gets what that writes down.
  TestResult take_down(SubmissionWorker& solution, const TestCase& test, Data& answer);

  // The verdict is AC or WA, and comes with the validator's messages, score and picture.
  TestResult check(const TestCase& test, const Data& output, const TestScoring& scoring = {});

 private:
  // One run of the submission needs this, and leaves it ready for the next run.
  struct Pass {
    TestCase test;
    TestScoring scoring;
    Transcript* transcript = nullptr;
    int number = 1;
    FileSet feedback;
  };

  TestResult run_passes(SubmissionWorker& submission, Pass pass);
  TestResult interact(SubmissionWorker& submission, Pass& pass);
  std::string dialogue_of_failure(SubmissionWorker& submission, const TestCase& test,
                                  const TestScoring& scoring);
  Ruling rule(const TestCase& test, const Data& output, const FileSet& feedback = {},
              Ruling ruling = {});
  TestResult end_pass(Ruling ruling, Pass& pass);
  TestResult final_result(Ruling ruling, const TestCase& test, const TestScoring& scoring);

  const Metadata& metadata_;
  std::optional<Checker> interactor_;
  std::vector<Checker> checkers_;  // The default validator runs in this process, and needs none.
};

}  // namespace joink::judge
