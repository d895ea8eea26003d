// The limits under which a package's submissions run. Where neither the package nor the user states
// a time limit, it follows from the times of the example submissions, as the format says.
#pragma once

#include <optional>
#include <vector>

#include "common/cli/progress.hpp"
#include "judge/jury/example_submissions.hpp"

namespace joink::judge {

// The time limit is 10 s where there is nothing to derive one from. Only those runs are made
// whose results are not in the cache.
RunLimits limits_for(const Host& host, const Package& package,
                     const cli::OnProgress& on_progress = {}, Warnings* warnings = nullptr);

bool has_stated_time_limit(const Host& host, const Package& package);

// Runs the examples that bound the time limit from below, and returns the limit that follows, if
// any does. `results` has an entry for each example, and gets those that hold under that limit,
// also when this throws cli::Interrupted.
std::optional<Seconds> derive_time_limit(const Host& host, const Package& package,
                                         const std::vector<ExampleSubmission>& examples,
                                         std::vector<SubmissionResult>& results,
                                         const cli::OnProgress& on_progress, Warnings& warnings);

}  // namespace joink::judge
