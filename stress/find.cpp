#include "stress/find.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "stress/edits.hpp"
#include "stress/shrink.hpp"

namespace joink::stress {
namespace {

// Counts how often the failure comes back. A timeout is slow to repeat, so it gets fewer runs.
void rerun(Subject& subject, Finding& finding) {
  const Failure& failure = *finding.failure;
  const int runs = failure.verdict == judge::Verdict::TimeLimit ? 1 : 10;
  int failed = 0;
  for (int i = 0; i < runs; ++i) {
    cli::throw_if_interrupted();
    if (subject.run(failure.cases)) ++failed;
  }
  finding.reruns = runs;
  finding.reruns_failed = failed;
}

// Wherever this is stopped, `finding` holds the best so far.
void refine(Finding& finding, Subject& subject, const Corpus& corpus, judge::Seconds time,
            const std::function<void(const std::string&)>& show) {
  rerun(subject, finding);
  if (finding.is_flaky()) return;  // Shrinking would only chase luck.
  finding.shrunk =
      shrink(subject, *finding.failure, corpus, deadline_after(time), [&](const Failure& step) {
        finding.failure = step;
        finding.reruns = finding.reruns_failed = 0;
        show("shrinking: " + describe_size(step.cases));
      });
  if (finding.reruns == 0) rerun(subject, finding);
}

}  // namespace

Finding find(Subject& subject, const Corpus& corpus, const SearchBounds& bounds,
             const std::function<void(const std::string&)>& show) {
  const Clock::time_point start = Clock::now();
  std::atomic<std::int64_t> boards = 0;
  const auto counted_file = [&](std::size_t index) {
    Cases cases = corpus.file(index);
    show(fmt::format("searching: {} files, {} boards, {:.0f} of {:g} s", index,
                     boards += std::ssize(cases), judge::Seconds(Clock::now() - start).count(),
                     bounds.search.count()));
    return cases;
  };
  Sweep sweep = subject.sweep({bounds.files, counted_file}, deadline_after(bounds.search));
  Finding finding{.files = sweep.files,
                  .boards = boards,
                  .search_time = Clock::now() - start,
                  .exhausted = corpus.exhausted_by(sweep.files),
                  .failure = std::move(sweep.failure)};
  if (!finding.failure) return finding;

  finding.found_size = describe_size(finding.failure->cases);
  try {
    refine(finding, subject, corpus, bounds.shrinking, show);
  } catch (const cli::Interrupted&) {
    return finding;
  } catch (const Error& error) {
    finding.fault = error.what();
  }
  return finding;
}

std::string describe_size(const Cases& cases) {
  int n = 0;
  int k = 0;
  for (const Case& test : cases) {
    n = std::max(n, test.board.size());
    k = std::max(k, test.k);
  }
  return fmt::format("{0}, N {1} {2}, K {1} {3}, {4}", count_of(std::ssize(cases), "case"),
                     cases.size() == 1 ? "=" : "<=", n, k,
                     count_of(std::get<3>(size_of(cases)), "piece"));
}

}  // namespace joink::stress
