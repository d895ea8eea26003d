#include "stress/finding_report.hpp"

#include <fmt/format.h>

#include "common/cli/terminal.hpp"
#include "common/text/escape.hpp"

namespace joink::stress {
namespace {

std::string describe_search(const Finding& finding) {
  const problem::Search& search = finding.search;
  return fmt::format("no failure in {} ({}) in {:.1f} s\n{}",
                     count_of(static_cast<std::int64_t>(search.inputs), "file"), search.tally,
                     finding.search_time.count(), search.remarks);
}

}  // namespace

std::string describe_failure(const problem::Problem& problem, const problem::Failure& failure) {
  constexpr std::size_t most_of_stderr = 600;
  std::string text = problem.describe(failure, cli::terminal_of(cli::Stream::Output).colour);
  if (const std::string_view err = trim(failure.result.err); !err.empty()) {
    text += "\nThe end of its standard error:\n";
    for (const std::string& line :
         split_lines(err.substr(err.size() - std::min(err.size(), most_of_stderr)))) {
      text += "  " + escape_lines(line) + "\n";
    }
  }
  return text;
}

std::string describe_finding(const problem::Problem& problem, const std::string& submission,
                             const Finding& finding) {
  if (!finding.failure) return escape(submission) + ": " + describe_search(finding);
  std::string text = escape(submission) + ": " + describe_failure(problem, *finding.failure);
  text += fmt::format("\nFound in file {} after {:.2f} s", finding.search.inputs + 1,
                      finding.search_time.count());
  const std::string found_size = problem.describe_size(finding.search.failure->input);
  const std::string size = problem.describe_size(finding.failure->input);
  if (found_size == size) {
    text += ": " + size + ".\n";
  } else {
    text += fmt::format(", and shrunk from {} to {}.\n", found_size, size);
  }
  if (finding.is_flaky()) {
    text += fmt::format(
        "It fails only sometimes: in {} of {} reruns of this input. Look for uninitialised "
        "memory, randomness or timing.\n",
        finding.reruns_failed, finding.reruns);
  } else if (!finding.is_fully_shrunk) {
    text += "Shrinking was cut short, so a smaller counterexample may exist.\n";
  }
  return text;
}

}  // namespace joink::stress
