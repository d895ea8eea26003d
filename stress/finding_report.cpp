#include "stress/finding_report.hpp"

#include <fmt/format.h>

#include "common/cli/terminal.hpp"
#include "common/text/escape.hpp"

namespace joink::stress {
namespace {

std::string describe_search(const search::Finding& finding) {
  const auto& search = finding.search;
  return fmt::format("no failure in {} ({}) in {:.1f} s\n{}",
                     count_of(static_cast<std::int64_t>(search.inputs), "input"), search.tally,
                     finding.search_time->count(), search.remarks);
}

std::string describe_origin(const search::Problem& problem, const search::Finding& finding) {
  const std::string found_size = problem.describe_size(finding.search.failure->input);
  const std::string size = problem.describe_size(finding.failure->input);
  const std::string sizes = fmt::format("from {} to {}", found_size, size);
  if (!finding.search_time) {
    return found_size == size ? "It has " + size + ".\n" : "Shrunk " + sizes + ".\n";
  }
  return fmt::format("Found in input {} after {:.2f} s{}.\n", finding.search.inputs + 1,
                     finding.search_time->count(),
                     found_size == size ? ": " + size : ", and shrunk " + sizes);
}

// What else the user should know of, besides the counterexample.
std::string describe_asides(const search::Problem& problem, const search::Finding& finding) {
  std::string text;
  if (finding.unvalidated) {
    text +=
        "\nThis smaller input fails too. It is unvalidated: check that the problem allows it.\n" +
        describe_failure(problem, *finding.unvalidated);
  }
  if (const auto& other = finding.search.jury_failure) {
    text += "\nOn another input, of " + problem.describe_size(other->input) + ", there is " +
            describe_failure(problem, *other);
  }
  return text.empty() ? text : text + "\n";
}

std::string table_of(const char* heading, const search::Statistics& statistics) {
  if (statistics.empty()) return "";
  std::string table =
      fmt::format("\n{:<16}{:>9}{:>9}{:>7}{:>9}\n", heading, "tries", "valid", "gains", "seconds");
  for (const auto& [name, tally] : statistics) {
    table += fmt::format("  {:<14}{:>9}{:>9}{:>7}{:>9.2f}\n", name, tally.tries, tally.valid,
                         tally.gains, tally.time.count());
  }
  return table;
}

}  // namespace

std::string describe_failure(const search::Problem& problem, const search::Failure& failure) {
  return describe_failure(problem, failure, cli::terminal_of(cli::Stream::Output).colour);
}

std::string describe_statistics(const search::Finding& finding) {
  return table_of("searching", finding.searching) + table_of("shrinking", finding.shrinking);
}

std::string describe_finding(const search::Problem& problem, const std::string& submission,
                             const search::Finding& finding) {
  if (!finding.failure) return escape(submission) + ": " + describe_search(finding);
  std::string text = escape(submission) + ": " + describe_failure(problem, *finding.failure);
  text += "\n" + describe_origin(problem, finding);
  text += problem.advise(*finding.search.failure);
  if (!finding.failure->is_validated) {
    text += "The input is unvalidated: check that the problem allows it.\n";
  }
  if (finding.is_flaky()) {
    text += fmt::format(
        "It fails only sometimes: in {} of {} reruns of this input. Look for uninitialised "
        "memory, randomness or timing.\n",
        finding.reruns_failed, finding.reruns);
  } else if (!finding.is_fully_shrunk) {
    text += "Shrinking was cut short, so more --shrink-seconds may give a smaller input.\n";
  }
  return text + describe_asides(problem, finding);
}

}  // namespace joink::stress
