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
                     finding.search_time->count(), search.remarks);
}

std::string describe_origin(const problem::Problem& problem, const Finding& finding) {
  const std::string found_size = problem.describe_size(finding.search.failure->input);
  const std::string size = problem.describe_size(finding.failure->input);
  const std::string sizes = fmt::format("from {} to {}", found_size, size);
  if (!finding.search_time) {
    return found_size == size ? "It has " + size + ".\n" : "Shrunk " + sizes + ".\n";
  }
  return fmt::format("Found in file {} after {:.2f} s{}.\n", finding.search.inputs + 1,
                     finding.search_time->count(),
                     found_size == size ? ": " + size : ", and shrunk " + sizes);
}

// What else the user should know of, besides the counterexample.
std::string describe_asides(const problem::Problem& problem, const Finding& finding) {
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

}  // namespace

std::string describe_failure(const problem::Problem& problem, const problem::Failure& failure) {
  constexpr std::size_t most_of_stderr = 1200;
  std::string text =
      failure.jury_fault.empty()
          ? ""
          : "no verdict, since the problem is at fault: " + failure.jury_fault + "\n";
  text += problem.describe(failure, cli::terminal_of(cli::Stream::Output).colour);
  // AddressSanitizer ends with a map of memory, which would push out all that helps.
  const std::string_view all = failure.result.err;
  if (const auto err = trim(all.substr(0, all.find("Shadow bytes around"))); !err.empty()) {
    text += "\nThe end of its standard error:\n";
    const std::size_t cut = err.size() - std::min(err.size(), most_of_stderr);
    const std::size_t line_end = cut == 0 ? std::string_view::npos : err.find('\n', cut);
    for (const std::string& line :
         split_lines(err.substr(line_end == std::string_view::npos ? cut : line_end + 1))) {
      text += "  " + escape_lines(line) + "\n";
    }
  }
  return text;
}

std::string describe_finding(const problem::Problem& problem, const std::string& submission,
                             const Finding& finding) {
  if (!finding.failure) return escape(submission) + ": " + describe_search(finding);
  std::string text = escape(submission) + ": " + describe_failure(problem, *finding.failure);
  text += "\n" + describe_origin(problem, finding);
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
