// Runs a submission once on a test, and gives the verdict. `run`, `verify` and the stress tester
// all judge through this class, so their verdicts cannot differ.
#pragma once

#include <functional>

#include "judge/grading/runs/conversation.hpp"
#include "judge/grading/runs/test_result.hpp"
#include "judge/package/model/test_case.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

// Says whether an output is right, with the verdict AC or WA.
using OutputCheck = std::function<TestResult(const Data& output)>;

// Each thread has its own. The host and the program must outlive it. Its functions throw Error for
// a fault of the host.
class SubmissionWorker {
 public:
  SubmissionWorker(const Host& host, const Program& program, const RunLimits& limits)
      : host_(host), worker_(host, program), limits_(limits) {}

  void set_limits(const RunLimits& limits) { limits_ = limits; }
  bool has_run_warm() const { return worker_.has_run_warm(); }

  // `check` is asked only if the run ends well, or if `any_status` lets it exit as it likes.
  TestResult judge(const TestCase& test, const OutputCheck& check, bool any_status = false);

  // The submission gets the test's arguments and files, but not its input.
  Conversation talk(const TestCase& test, const Interactor& interactor, Transcript* transcript);

  // Completes a result with what the run used, and with what it printed if the test has failed.
  static TestResult with_details(TestResult result, const RunResult& run);

  // Gives the verdict on a run that did not end well, and the reason.
  TestResult failure_of(const RunResult& run) const;

 private:
  Job job_for(const TestCase& test) const;

  const Host& host_;
  Worker worker_;
  RunLimits limits_;
};

}  // namespace joink::judge
