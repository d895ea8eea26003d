#include "stress/find.hpp"

#include <atomic>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"

namespace joink::stress {
namespace {

constexpr int most_reruns = 10;
constexpr judge::Seconds time_for_reruns{2};

// Counts how often the failure comes back. One that is slow to repeat gets fewer runs.
void rerun(ParallelTester& tester, Finding& finding) {
  const problem::Failure& failure = *finding.failure;
  const int most = failure.result.verdict == judge::Verdict::TimeLimit ? 1 : most_reruns;
  const Clock::time_point start = Clock::now();
  int runs = 0;
  int failed = 0;
  for (; runs < most && Clock::now() - start < time_for_reruns; ++runs) {
    cli::throw_if_interrupted();
    if (tester.run(failure.input).failure) ++failed;
  }
  finding.reruns = runs;
  finding.reruns_failed = failed;
}

// Wherever this is stopped, `finding` holds the best so far.
void shrink_found(Finding& finding, ParallelTester& tester, problem::Problem& problem,
                  judge::Seconds time, const ShowProgress& show) try {
  finding.failure = finding.search.failure;
  rerun(tester, finding);
  if (finding.is_flaky()) return;  // Shrinking would only chase luck.
  tester.allow(time);
  problem.shrink(tester, *finding.search.failure, [&](const problem::Failure& smaller) {
    if (smaller.is_validated || !finding.failure->is_validated) {
      finding.failure = smaller;
      finding.reruns = finding.reruns_failed = 0;
    } else {
      finding.unvalidated = smaller;
    }
    show("shrinking: " + problem.describe_size(smaller.input));
  });
  finding.is_fully_shrunk = tester.has_time();
  if (finding.reruns == 0) rerun(tester, finding);
} catch (const cli::Interrupted&) {
  return;
} catch (const Error& error) {
  finding.fault = error.what();
}

}  // namespace

Finding shrink(ParallelTester& tester, problem::Problem& problem, problem::Failure failure,
               judge::Seconds time, const ShowProgress& show) {
  Finding finding{.search = {.failure = std::move(failure)}};
  shrink_found(finding, tester, problem, time, show);
  return finding;
}

Finding find(ParallelTester& tester, problem::Problem& problem, const SearchBounds& bounds,
             const ShowProgress& show) {
  const Clock::time_point start = Clock::now();
  std::atomic<std::size_t> tried = 0;
  tester.allow(bounds.search, [&] {
    show(fmt::format("searching: {} files, {:.0f} of {:g} s", tried++,
                     judge::Seconds(Clock::now() - start).count(), bounds.search.count()));
  });
  Finding finding{.search = problem.search(tester, bounds.files),
                  .search_time = Clock::now() - start};
  tester.allow({});
  if (!finding.search.failure) finding.search.failure.swap(finding.search.jury_failure);
  if (finding.search.failure) shrink_found(finding, tester, problem, bounds.shrinking, show);
  return finding;
}

}  // namespace joink::stress
