#include "judge/grading/scoring/slip.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/grading/scoring/near_miss.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {
namespace {

// Returns what is left of the output without the answer's words, if it has them all in order. A
// prompt may end without a blank, so a word need only have no letter or digit beside it.
std::optional<std::string> text_around(const std::string& answer, const std::string& output) {
  const std::string padded = " " + output + " ";
  std::string rest;
  std::size_t from = 1;
  for (const std::string& word : split_words(answer)) {
    std::size_t at = padded.find(word, from);
    while (at != std::string::npos &&
           (is_alphanumeric(padded[at - 1]) || is_alphanumeric(padded[at + word.size()]))) {
      at = padded.find(word, at + 1);
    }
    if (at == std::string::npos) return std::nullopt;
    rest += padded.substr(from, at - from);
    from = at + word.size();
  }
  return rest + padded.substr(from);
}

}  // namespace

std::string likely_slip(const Package& package, const Test& test, const TestResult& result) {
  const std::filesystem::path file = package.file(test, ".ans");
  if (!package.metadata.has_one_output() || !is_regular_file(file)) return "";
  const std::string answer = Data::of_file(file).head(TestResult::max_excerpt);
  const std::optional<std::string> rest = text_around(answer, result.out);
  if (trim(answer).empty()) return "";
  if (!rest || trim(*rest).empty()) {
    const bool is_wrong = result.verdict == Verdict::WrongAnswer;
    if (is_wrong && failed_by_near_miss(package, test, result)) {
      return "its answer is right but for its blanks; a program must print exactly what the task "
             "asks for";
    }
    if (!rest) return "";
  }
  if (result.verdict == Verdict::RunTimeError) {
    return "it prints the right answer and then fails; a program must end with status 0, and must "
           "not wait for a key";
  }
  const auto is_letter = [](char c) { return is_alphanumeric(c) && !is_digit(c); };
  if (result.verdict == Verdict::WrongAnswer && std::ranges::any_of(*rest, is_letter)) {
    return "it prints other text beside the right answer; a program must print no prompts, and "
           "only what the task asks for";
  }
  return "";
}

bool failed_by_near_miss(const Package& package, const Test& test, const TestResult& result) {
  const bool has_exited =
      result.verdict == Verdict::RunTimeError && result.message.starts_with("exited with");
  if ((result.verdict != Verdict::WrongAnswer && !has_exited) ||
      !package.metadata.has_one_output() || !package.output_validators.empty()) {
    return false;
  }
  return is_near_miss(result.out,
                      read_test_file(package, test, ".ans").head(2 * TestResult::max_excerpt),
                      comparison_for(package.metadata, *test.arguments));
}

std::string tolerance_hint(const Package& package, const Test& test, const TestResult& result) {
  if (result.verdict != Verdict::WrongAnswer || !package.metadata.has_one_output() ||
      !package.output_validators.empty()) {
    return "";
  }
  const Comparison how = comparison_for(package.metadata, *test.arguments);
  if (how.absolute_tolerance || how.relative_tolerance) return "";
  std::vector<std::string> found = split_words(result.out);
  std::vector<std::string> expected =
      split_words(read_test_file(package, test, ".ans").head(2 * TestResult::max_excerpt));
  // Only the start of a long output is kept.
  if (result.out.size() >= TestResult::max_excerpt && !found.empty() && !expected.empty()) {
    found.resize(std::min(found.size(), expected.size()) - 1);
    expected.resize(found.size());
  }
  const auto joined = [](const auto& words) {
    return Data(fmt::format("{}", fmt::join(words, " ")));
  };
  if (!differs_in_late_digits(joined(found), joined(expected))) return "";
  return "its real numbers differ from the answer's only in late digits; if the statement allows "
         "an error, pass it, as in --tolerance 1e-6";
}

}  // namespace joink::judge
