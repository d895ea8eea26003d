// From how a run ended to a verdict. Passing one limit often brings on another failure, so the
// order is fixed: MLE, OLE, TLE, RTE.
#pragma once

#include <string>
#include <vector>

#include "judge/sandbox/box.hpp"
#include "judge/verdict.hpp"

namespace joink::judge {

struct Assessment {
  Verdict verdict = Verdict::Accepted;  // As far as can be told without reading the output.
  std::string reason;                   // Such as "exited with status 7".
};

// A program that fails after printing one of `out_of_memory` has run out of memory.
Assessment assess(const Finished& run, const RunLimits& limits,
                  const std::vector<std::string>& out_of_memory = {});

}  // namespace joink::judge
