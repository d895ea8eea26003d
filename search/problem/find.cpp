#include "search/problem/find.hpp"

#include <atomic>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::search {
namespace {

constexpr int most_reruns = 10;
constexpr Seconds time_for_reruns{2};

// Counts how often the failure comes back. One that is slow to repeat gets fewer runs.
void rerun(Subject& subject, Finding& finding) {
  const Failure& failure = *finding.failure;
  const int most = failure.result.verdict == judge::Verdict::TimeLimit ? 1 : most_reruns;
  const Clock::time_point start = Clock::now();
  int runs = 0;
  int failed = 0;
  for (; runs < most && Clock::now() - start < time_for_reruns; ++runs) {
    cli::throw_if_interrupted();
    if (subject.gate.rerun(failure.input).failure) ++failed;
  }
  finding.reruns = runs;
  finding.reruns_failed = failed;
}

// Wherever this is stopped, `finding` holds the best so far.
void shrink_found(Finding& finding, Subject& subject, Problem& problem, Seconds time,
                  const ShowProgress& show) try {
  finding.failure = finding.search.failure;
  rerun(subject, finding);
  if (finding.is_flaky()) return;  // Shrinking would only chase luck.
  subject.gate.allow(time);
  problem.shrink(subject, *finding.search.failure, [&](const Failure& smaller) {
    if (smaller.is_validated || !finding.failure->is_validated) {
      finding.failure = smaller;
      finding.reruns = finding.reruns_failed = 0;
    } else {
      finding.unvalidated = smaller;
    }
    show("shrinking: " + problem.describe_size(smaller.input));
  });
  finding.shrinking = subject.gate.statistics();
  finding.is_fully_shrunk = subject.gate.has_time();
  if (finding.reruns == 0) rerun(subject, finding);
} catch (const cli::Interrupted&) {
  return;
} catch (const Error& error) {
  finding.fault = error.what();
}

void require_evidence(const Counters& counters, const Subject& subject,
                      const SearchBounds& bounds) {
  const std::size_t inputs = counters.passed + counters.unchecked;
  const std::string name = escape(subject.name);
  if (inputs == 0 && counters.refused > 0) {
    throw CannotSearch(name + " was run on no input: the validator refused all that were made");
  }
  if (inputs == 0) {
    throw CannotSearch(fmt::format(
        "{} was run on no input: none was ready within {:g} s{}", name, bounds.search.count(),
        counters.overdue.empty() ? "" : "; " + std::string(trim(describe_overdue(counters)))));
  }
  if (counters.vacuous == inputs) {
    throw CannotSearch(name +
                       " and the reference printed nothing for any input, which proves nothing; if "
                       "they read and write files, name those with --input-file and --output-file");
  }
}

}  // namespace

std::string describe_overdue(const Counters& counters) {
  if (counters.overdue.empty()) return "";
  return escape(fmt::format("{}", fmt::join(counters.overdue, " and "))) +
         " had not ended when the time was up.\n";
}

void begin_search(Gate& gate, Seconds time, const ShowProgress& show) {
  constexpr std::size_t inputs_shown_singly = 1000;
  constexpr std::size_t inputs_per_line = 16;
  gate.allow(time, [&gate, &show, counter = std::make_shared<std::atomic<std::size_t>>()] {
    const std::size_t tried = (*counter)++;
    if (tried > inputs_shown_singly && tried % inputs_per_line != 0) return;
    show(fmt::format("searching: {} inputs, {:.0f} of {:g} s", tried, gate.time_used().count(),
                     gate.time_allowed().count()));
  });
}

Finding shrink(Subject& subject, Problem& problem, Failure failure, Seconds time,
               const ShowProgress& show) {
  Finding finding{.search = {.failure = std::move(failure)}};
  shrink_found(finding, subject, problem, time, show);
  return finding;
}

Finding find(Subject& subject, Problem& problem, const SearchBounds& bounds,
             const ShowProgress& show) {
  begin_search(subject.gate, bounds.search, show);
  Finding finding{.search = problem.search(subject, bounds.files),
                  .search_time = subject.gate.time_used(),
                  .searching = subject.gate.statistics()};
  const Counters counters = subject.gate.counters();
  subject.gate.allow({});
  finding.search.remarks += describe_overdue(counters);
  if (!finding.search.failure) finding.search.failure.swap(finding.search.jury_failure);
  if (!finding.search.failure && !cli::interrupted()) require_evidence(counters, subject, bounds);
  if (finding.search.failure) shrink_found(finding, subject, problem, bounds.shrinking, show);
  return finding;
}

}  // namespace joink::search
