#include "judge/grading/scoring/near_miss.hpp"

#include <algorithm>
#include <set>

#include "common/text/words.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t longest_prompt = 300;

bool is_in_word(char c) { return !is_ascii(c) || (is_alphanumeric(c) && !is_digit(c)); }

void skip_blanks(std::string_view& text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
}

bool starts_with_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.front());
}

// Takes a number, or else one character.
std::string_view take_piece(std::string_view& text) {
  skip_blanks(text);
  std::size_t size = std::min<std::size_t>(text.size(), 1);
  if (starts_with_number(text)) {
    while (size < text.size() &&
           (is_digit(text[size]) ||
            (text[size] == '.' && starts_with_number(text.substr(size + 1))))) {
      ++size;
    }
  }
  const std::string_view piece = text.substr(0, size);
  text.remove_prefix(size);
  return piece;
}

class OutputReader {
 public:
  OutputReader(std::string_view output, std::string_view answer, const Comparison& how)
      : rest_(output), how_(how) {
    for (const std::string& word : words_in(to_lower(answer))) {
      if (is_in_word(word.front())) answers_words_.insert(word);
    }
  }

  // Reads past the line, and past any other text before it.
  bool read(std::string_view line) {
    for (skip_blanks(rest_); !take_line(line); skip_blanks(rest_)) {
      if (!take_prompt() && !take_remark() && !(starts_with_number(line) && take_words())) {
        return false;
      }
    }
    return true;
  }

  bool read_to_end() {
    for (skip_blanks(rest_); !rest_.empty(); skip_blanks(rest_)) {
      if (!take_prompt() && !take_remark()) return false;
    }
    return true;
  }

 private:
  // Where a line ends in a word, whatever follows it might change its meaning.
  bool take_line(std::string_view line) {
    const bool ends_in_word = is_in_word(line.back());
    std::string_view rest = rest_;
    while (!line.empty()) {
      if (!tokens_match(take_piece(rest), take_piece(line), how_)) return false;
    }
    const std::size_t next = rest.find_first_not_of(" \t\r");
    if (ends_in_word && next != std::string_view::npos && rest[next] != '\n') return false;
    rest_ = rest;
    return true;
  }

  std::string_view next_line() const {
    const std::string_view start = rest_.substr(0, longest_prompt);
    return start.substr(0, start.find('\n'));
  }

  bool take_prompt() {
    const std::string_view line = next_line();
    const std::size_t end = line.find_first_of(":?>");
    if (end == std::string_view::npos || starts_with_number(line)) return false;
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool take_remark() {
    const std::string_view line = next_line();
    const std::vector<std::string> words = words_in(to_lower(line));
    if (words.size() < 2 || std::ranges::any_of(line, is_digit) ||
        std::ranges::any_of(words,
                            [&](const auto& word) { return answers_words_.contains(word); })) {
      return false;
    }
    rest_.remove_prefix(line.size());
    return true;
  }

  bool take_words() {
    const std::string_view line = next_line();
    const std::size_t number = line.find_first_of("-0123456789");
    if (number == std::string_view::npos || !is_in_word(line.front())) return false;
    rest_.remove_prefix(number);
    return true;
  }

  std::string_view rest_;
  const Comparison& how_;
  std::set<std::string> answers_words_;
};

}  // namespace

bool is_near_miss(std::string_view output, std::string_view answer, const Comparison& how) {
  OutputReader reader(output, answer, how);
  return !trim(answer).empty() &&
         std::ranges::all_of(split_lines(answer),
                             [&](const std::string& line) {
                               return trim(line).empty() || reader.read(trim(line));
                             }) &&
         reader.read_to_end();
}

}  // namespace joink::judge
