// Holds what became of one run of any program, and makes a verdict of that.
#pragma once

#include <string>

#include "judge/runner/protocol.hpp"
#include "judge/sandbox/data.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

struct RunResult {
  Termination termination;
  RunLimits limits;
  Data out;
  Data err;
  bool reported_out_of_memory = false;  // It failed, and its runtime said that memory ran out.

  // Says whether it exited by itself with this status, within all of its limits.
  bool exited_with(int status) const;
  bool was_stopped_for_time() const;
};

// Gives the verdict as far as it can be told without reading the output. Passing one limit often
// brings on another failure, so the order is fixed: MLE, OLE, TLE, RTE, and otherwise AC. But
// memory that runs out only after the time has is TLE.
Verdict verdict_of(const RunResult& run);

// Says how the run ended, in words such as "exited with status 7".
std::string describe_termination(const RunResult& run);

}  // namespace joink::judge
