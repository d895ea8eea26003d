// Judges submissions against a package, on all of the host's jobs. Apart from times and memory,
// the results do not depend on the number of jobs.
#pragma once

#include <string>
#include <vector>

#include "common/cli/progress.hpp"
#include "judge/grading/result.hpp"
#include "judge/package/package.hpp"
#include "judge/program/host.hpp"

namespace joink::judge {

// Which tests are left out after a failure.
enum class Stop {
  AtFirstFailure,  // All the rest. Later groups then score nothing.
  InGroup,         // Those that can no longer change the score.
  AfterTimeout,    // After a TLE, the rest of its group; otherwise none.
  Never,
};

struct Submission {
  std::string name;
  Sources sources;
  Stop stop = Stop::InGroup;
};

// One result for each submission, in their order. A fault in judging one of them is its JE; only
// a validator that cannot be built throws Error.
std::vector<SubmissionResult> grade(const Host& host, const Package& package,
                                    const std::vector<Submission>& submissions,
                                    const RunLimits& limits,
                                    const cli::OnProgress& on_progress = {});

}  // namespace joink::judge
