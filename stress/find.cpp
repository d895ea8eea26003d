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
  finding.reruns = finding.reruns_failed = 0;
  try {
    for (int left = failure.verdict == judge::Verdict::TimeLimit ? 1 : 10; left > 0; --left) {
      const std::optional<Failure> again = subject.run(failure.cases);
      ++finding.reruns;
      if (again) ++finding.reruns_failed;
    }
  } catch (const cli::Interrupted&) {
    return;  // The runs so far stand.
  }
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
  if (!finding.failure || cli::interrupted()) return finding;

  finding.found_size = describe_size(finding.failure->cases);
  rerun(subject, finding);
  if (finding.is_flaky()) return finding;  // Shrinking would only chase luck.
  Shrunk shrunk =
      shrink(subject, *finding.failure, corpus, deadline_after(bounds.shrinking),
             [&](const Failure& step) { show("shrinking: " + describe_size(step.cases)); });
  finding.shrunk = shrunk.finished;
  if (size_of(shrunk.failure.cases) == size_of(finding.failure->cases)) return finding;
  finding.failure = std::move(shrunk.failure);
  if (!cli::interrupted()) rerun(subject, finding);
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
