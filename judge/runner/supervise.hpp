// Watches one run from start to end. The caller must be the process that adopts the program's
// orphans: the first of a PID namespace, or a subreaper.
#pragma once

#include "judge/runner/launch.hpp"
#include "judge/runner/protocol.hpp"

namespace joink::judge {

// Returns when the program exits, passes a limit, or the judge has gone. By then every process
// that it started is killed and reaped.
Termination supervise(Invocation& invocation);

}  // namespace joink::judge
