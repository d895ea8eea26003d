// Judges submissions against a package, on all of the host's jobs. Apart from times and memory,
// the results do not depend on the number of jobs.
#pragma once

#include <string>
#include <vector>

#include "common/cli/progress.hpp"
#include "judge/grading/scoring/submission_result.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

struct Submission {
  std::string name;
  Sources sources;
  Stop stop = Stop::InGroup;
  // In 2025-09 a deadlock is JE, since either side may be at fault. Here it is known which is.
  bool is_meant_to_be_slow = false;
  bool may_reuse_results = false;  // An earlier run that was the same can stand for a new one.
};

// Returns one result for each submission, in their order. A fault in judging one of them is its JE.
// It throws Error only if a program of the package cannot be built, and it throws cli::Interrupted.
std::vector<SubmissionResult> grade(const Host& host, const Package& package,
                                    const std::vector<Submission>& submissions,
                                    const RunLimits& limits,
                                    const cli::OnProgress& on_progress = {});

// This does the same, but an interrupt makes it return. The submissions that were not finished by
// then are marked, and keep the tests that were.
std::vector<SubmissionResult> grade_until_interrupted(const Host& host, const Package& package,
                                                      const std::vector<Submission>& submissions,
                                                      const RunLimits& limits,
                                                      const cli::OnProgress& on_progress = {});

}  // namespace joink::judge
