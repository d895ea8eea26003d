#include "judge/verify/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "judge/verify/example_submissions.hpp"

namespace joink::judge {

RunLimits limits_for(const Host& host, const Package& package, const cli::OnProgress& on_progress) {
  RunLimits limits = host.settings().applied_to(package.metadata.limits);
  if (package.metadata.has_time_limit || host.settings().time_limit || package.tests.empty()) {
    return limits;
  }
  Warnings for_verify;
  std::vector<ExampleSubmission> examples = find_examples(package, for_verify);
  std::erase_if(examples, [](const ExampleSubmission& example) {
    return std::ranges::count(example.expectations, TimeRole::Lower, &Expectation::time_role) == 0;
  });
  std::vector<Submission> submissions;
  for (const ExampleSubmission& example : examples) submissions.push_back(example.submission);
  const auto results = grade(host, package, submissions, limits, on_progress);
  const auto slowest = time_range_of(package, examples, results, limits).slowest_accepted;
  if (!slowest || slowest->at_least) return limits;
  const Timing& timing = package.metadata.timing;
  const double steps = std::ceil(slowest->time * timing.accepted_to_limit / timing.resolution);
  limits.time = std::max(steps, 1.0) * timing.resolution;
  return limits;
}

}  // namespace joink::judge
