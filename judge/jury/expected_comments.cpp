#include "judge/jury/expected_comments.hpp"

#include <algorithm>

namespace joink::judge {
namespace {

// Returns the words on the rest of the line. `text` and `tag` are in lower case.
std::vector<std::string> words_after(const std::string& text, std::string_view tag) {
  const std::size_t found = text.find(tag);
  if (found == std::string::npos) return {};
  const std::size_t start = found + tag.size();
  std::string line = text.substr(start, text.find('\n', start) - start);
  std::ranges::replace(line, '_', '-');
  std::ranges::replace(line, ',', ' ');
  return split_words(line);
}

}  // namespace

ExpectedComments read_expected_comments(const FileSet& sources) {
  using enum Verdict;
  const std::map<std::string, Verdict> names = {
      {"correct", Accepted},         {"accepted", Accepted},
      {"wrong-answer", WrongAnswer}, {"no-output", WrongAnswer},
      {"timelimit", TimeLimit},      {"time-limit-exceeded", TimeLimit},
      {"run-error", RunTimeError},   {"run-time-error", RunTimeError},
      {"output-limit", OutputLimit}, {"compiler-error", CompileError}};
  ExpectedComments comments;
  for (const auto& [name, file] : sources) {
    const std::string text = to_lower(file.bytes);
    const std::vector<std::string> scores = words_after(text, "@expected_score@:");
    if (!scores.empty() && !comments.score) comments.score = parse_decimal(scores.front());
    // DOMjudge takes verdicts after either tag.
    for (const auto& words : {words_after(text, "@expected_results@:"), scores}) {
      for (const std::string& word : words) {
        if (names.contains(word)) comments.verdicts.insert(names.at(word));
      }
    }
  }
  return comments;
}

}  // namespace joink::judge
