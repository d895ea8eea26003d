// Runs a submission on one test, and gives the verdict. `run`, `verify` and the stress tester all
// judge through this class, so their verdicts cannot differ.
#pragma once

#include <functional>

#include "judge/grading/test_result.hpp"
#include "judge/package/test_case.hpp"
#include "judge/program/worker.hpp"

namespace joink::judge {

// Says whether an output is right, with the verdict AC or WA.
using OutputCheck = std::function<TestResult(const Data& output)>;

// Each thread has its own. The host and the program must outlive it.
class SubmissionWorker {
 public:
  SubmissionWorker(const Host& host, const Program& program, const RunLimits& limits)
      : host_(host), worker_(host, program), limits_(limits) {}

  // `check` is asked only if the run ends well. Throws Error for a fault of the host.
  TestResult judge(const TestCase& test, const OutputCheck& check);

 private:
  const Host& host_;
  Worker worker_;
  RunLimits limits_;
};

}  // namespace joink::judge
