#include "classroom/feedback/team_message.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t most_message_bytes = 400;
constexpr std::size_t most_test_bytes = std::size_t{1} << 20U;
constexpr const char* withheld = "…";

// A number or a row of a grid is data, even if the same stands somewhere in the source.
bool looks_like_prose(std::string_view piece) {
  const auto is_mark = [](char c) { return is_ascii(c) && !is_alphanumeric(c); };
  const auto starts_with_digit = [](const std::string& word) { return is_digit(word.front()); };
  return std::ranges::none_of(words_in(piece), starts_with_digit) &&
         std::ranges::count_if(piece, is_mark) <= 2;
}

}  // namespace

TeamMessageFilter::TeamMessageFilter(const Package& package) : package_(package) {
  std::vector<Validator> validators = package.output_validators;
  if (package.interactor) validators.push_back(*package.interactor);
  for (const Validator& validator : validators) {
    for (const auto& [name, file] : load(validator.sources).files) source_ += file.bytes + "\n";
  }
  boost::replace_all(source_, "\\n", "\n");
  for (std::string& word : words_in(source_)) own_words_.insert(std::move(word));
}

std::string TeamMessageFilter::safe_message(std::size_t test, const TestResult& result) {
  if (result.team_message.empty()) return "";
  Words quoted = own_words_in(result.out + "\n" + result.dialogue);
  quoted.insert(own_words_in_test(test).begin(), own_words_in_test(test).end());
  std::string message;
  for (const std::string& line : split_lines(result.team_message.substr(0, most_message_bytes))) {
    const std::string safe = safe_line(trim(line), quoted);
    if (safe != withheld && !safe.empty()) message += safe + "\n";
  }
  return std::string(trim(message));
}

TeamMessageFilter::Words TeamMessageFilter::own_words_in(std::string_view text) const {
  Words words;
  for (const std::string& word : words_in(text)) {
    if (own_words_.contains(word)) words.insert(word);
  }
  return words;
}

const TeamMessageFilter::Words& TeamMessageFilter::own_words_in_test(std::size_t test) {
  const auto [entry, is_new] = by_test_.try_emplace(test);
  if (!is_new) return entry->second;
  for (const char* extension : {".in", ".ans"}) {
    const std::filesystem::path file = package_.file(package_.tests[test], extension);
    if (exists(file)) entry->second.merge(own_words_in(Data::of_file(file).head(most_test_bytes)));
  }
  return entry->second;
}

// A line that stands whole in the source was not put together from the test.
std::string TeamMessageFilter::safe_line(std::string_view line, const Words& quoted) const {
  const auto is_own = [&](const std::string& word) {
    return own_words_.contains(word) && !quoted.contains(word);
  };
  if (std::ranges::any_of(words_in(line), is_own) && source_.find(line) != std::string::npos) {
    return std::string(line);
  }
  std::vector<std::string> pieces;
  for (const std::string& piece : split_words(line)) {
    const std::vector<std::string> words = words_in(piece);
    if (!words.empty() && looks_like_prose(piece) && std::ranges::all_of(words, is_own)) {
      pieces.push_back(piece);
    } else if (pieces.empty() || pieces.back() != withheld) {
      pieces.emplace_back(withheld);
    }
  }
  return fmt::format("{}", fmt::join(pieces, " "));
}

}  // namespace joink::judge
