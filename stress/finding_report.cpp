#include "stress/finding_report.hpp"

#include <fmt/format.h>

#include "common/board/drawing.hpp"
#include "common/text/escape.hpp"

namespace joink::stress {
namespace {

std::string verdict_of(const Failure& failure) {
  switch (failure.verdict) {
    case judge::Verdict::TimeLimit: return "time limit exceeded (TLE)";
    case judge::Verdict::MemoryLimit: return "memory limit exceeded (MLE)";
    case judge::Verdict::OutputLimit: return "output limit exceeded (OLE)";
    case judge::Verdict::RunTimeError: return "run-time error (RTE)";
    default: return failure.wrong_case ? "wrong answer (WA)" : "malformed output (WA)";
  }
}

std::string describe_search(const Finding& finding) {
  const std::string text =
      fmt::format("no failure in {} ({}) in {:.1f} s\n",
                  count_of(static_cast<std::int64_t>(finding.files), "file"),
                  count_of(finding.boards, "board"), finding.search_time.count());
  if (finding.exhausted == 4) return text + "That included every legal board up to N = 4.\n";
  return text + (finding.exhausted == 3
                     ? "That included every legal board with N = 3, but not all with N = 4.\n"
                     : "That did not include every legal board up to N = 4.\n");
}

}  // namespace

std::string describe_failure(const Failure& failure, ReportStyle style) {
  constexpr std::size_t most_drawn = 3;
  constexpr std::size_t most_of_stderr = 600;
  std::string text = verdict_of(failure) + ": " + escape(failure.message) + "\n";
  for (std::size_t i = 0; i < failure.cases.size(); ++i) {
    if (failure.cases.size() > most_drawn && failure.wrong_case != i) continue;
    const Case& test = failure.cases[i];
    text += fmt::format("\ncase {}: N = {}, K = {}\n", i + 1, test.board.size(), test.k);
    if (test.board.size() > largest_drawn) continue;
    text += draw_case(test, style.rotation, {.colour = style.colour, .with_turned = false});
  }
  if (const std::string_view err = trim(failure.err); !err.empty()) {
    text += "\nThe end of its standard error:\n";
    for (const std::string& line :
         split_lines(err.substr(err.size() - std::min(err.size(), most_of_stderr)))) {
      text += "  " + escape_lines(line) + "\n";
    }
  }
  return text;
}

std::string describe_finding(const std::string& submission, const Finding& finding,
                             ReportStyle style) {
  if (!finding.failure) return escape(submission) + ": " + describe_search(finding);
  std::string text = escape(submission) + ": " + describe_failure(*finding.failure, style);
  text += fmt::format("\nFound in file {} after {:.2f} s", finding.files + 1,
                      finding.search_time.count());
  const std::string size = describe_size(finding.failure->cases);
  if (finding.found_size == size) {
    text += ": " + size + ".\n";
  } else {
    text += fmt::format(", and shrunk from {} to {}.\n", finding.found_size, size);
  }
  if (finding.is_flaky()) {
    text += fmt::format(
        "It fails only sometimes: in {} of {} reruns of this input. Look for uninitialised "
        "memory, randomness or timing.\n",
        finding.reruns_failed, finding.reruns);
  } else if (!finding.shrunk) {
    text += "Shrinking was cut short, so a smaller counterexample may exist.\n";
  }
  return text;
}

}  // namespace joink::stress
