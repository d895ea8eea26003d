// What the jury gives when one of its own programs has failed. That is the problem's fault, and
// never a contestant's. A fault of the host is an exception instead.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "common/text/error.hpp"
#include "judge/grading/runs/test_result.hpp"
#include "judge/sandbox/run_result.hpp"

namespace joink::judge {

struct JuryFault {
  std::string message;  // It names the program, and is fit to be shown.
  TestResult result;  // The verdict is the one that the run would have earned a submission, or JE.

  bool is_timeout() const { return result.verdict == Verdict::TimeLimit; }
};

// Both word the failure of the program that `who` names, with the end of its standard error.
JuryFault fault_of(const std::string& who, TestResult result);
JuryFault fault_of(const std::string& who, const RunResult& run);

template <class Value>
struct OrFault {
  Value value;
  std::optional<JuryFault> fault;

  // This is for a caller that cannot go on without the value.
  Value value_or_throw() && {
    if (fault) throw Error(fault->message);
    return std::move(value);
  }
};

}  // namespace joink::judge
