// Tells when a run may have failed through the host's doing, which must never become a verdict:
// the machine ran out of memory, or `ulimit` gives programs less than their limits promise.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/text/error.hpp"
#include "judge/runner/protocol.hpp"

namespace joink::judge {

// Neither a contestant nor a package is to blame.
class HostFault : public Error {
 public:
  using Error::Error;
};

// For one series of runs.
class HostWatch {
 public:
  HostWatch();

  // Throws HostFault if the host may be to blame. `err` is the run's standard error.
  void check(const Ending& ending, std::string_view err, const RunLimits& limits);

 private:
  std::int64_t kills_for_memory_;
};

}  // namespace joink::judge
