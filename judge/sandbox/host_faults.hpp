// Tells when a run may have failed through the host's doing, which must never become a verdict:
// the machine was too busy or ran out of memory, or `ulimit` gives programs less than their limits
// promise.
#pragma once

#include <cstdint>

#include "common/text/error.hpp"
#include "judge/sandbox/run_result.hpp"

namespace joink::judge {

// Neither a contestant nor a package is to blame.
class HostFault : public Error {
 public:
  using Error::Error;
};

// One of these watches over a series of runs.
class HostWatch {
 public:
  HostWatch();

  // Throws HostFault if the host may be to blame.
  void check(const RunResult& run);

 private:
  std::int64_t kills_for_memory_;
};

}  // namespace joink::judge
