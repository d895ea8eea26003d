#include "search/problem/problem.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::search {

std::string describe_verdict(judge::Verdict verdict) {
  switch (verdict) {
    case judge::Verdict::TimeLimit: return "time limit exceeded (TLE)";
    case judge::Verdict::MemoryLimit: return "memory limit exceeded (MLE)";
    case judge::Verdict::OutputLimit: return "output limit exceeded (OLE)";
    case judge::Verdict::RunTimeError: return "run-time error (RTE)";
    case judge::Verdict::WrongAnswer: return "wrong answer (WA)";
    default: return judge::verdict_names[verdict];
  }
}

std::string describe_failure(const Problem& problem, const Failure& failure, bool colour) {
  constexpr std::size_t most_of_stderr = 1200;
  std::string text =
      failure.jury_fault.empty()
          ? ""
          : "no verdict, since the problem is at fault: " + failure.jury_fault + "\n";
  text += problem.describe(failure, colour);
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

std::string free_test_name(const std::string& wish,
                           const std::function<bool(const std::string&)>& is_taken) {
  std::string stem;
  for (const char c : to_lower(wish.substr(0, 80))) {
    if (is_alphanumeric(c)) {
      stem += c;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) stem = "regression";
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", stem, number);
  return name;
}

}  // namespace joink::search
