#include "common/board/case_file.hpp"

#include <cstring>
#include <utility>

#include "common/board/case_reader.hpp"

namespace joink {

std::string format_count(std::int64_t cases) { return std::to_string(cases) + "\n"; }

std::string format_header(const Case& test) {
  return std::to_string(test.board.size()) + " " + std::to_string(test.k) + "\n";
}

void append_case(std::string& text, const Case& test) {
  text.append(format_header(test)).append(test.board.text());
}

std::string format_input(const std::vector<Case>& cases) {
  std::string text = format_count(static_cast<std::int64_t>(cases.size()));
  for (const Case& test : cases) append_case(text, test);
  return text;
}

std::string format_answers(const std::vector<Case>& cases,
                           const std::function<Outcome(const Case&)>& answer) {
  std::string text;
  AnswerLines lines;
  for (const Case& test : cases) {
    lines.next();
    text += lines.line(answer(test));
  }
  return text;
}

std::vector<Case> read_cases(Source source) {
  CaseReader reader(std::move(source));
  std::vector<Case> cases;
  for (Case test; reader.next(test); test = {}) cases.push_back(std::move(test));
  return cases;
}

void AnswerLines::next() {
  std::size_t digit = last_digit;
  while (digit >= first_digit_ && text_[digit] == '9') text_[digit--] = '0';
  if (digit >= first_digit_) {
    ++text_[digit];
    return;
  }
  constexpr std::string_view start = "Case #1";
  start.copy(&text_[digit + 1 - start.size()], start.size());
  first_digit_ = digit;
}

std::string_view AnswerLines::line(Outcome outcome) {
  const std::string_view word = outcome_names.words[static_cast<std::size_t>(outcome)];
  char* end = &text_[last_digit + 1];
  *end++ = ':';
  *end++ = ' ';
  end += word.copy(end, word.size());
  *end++ = '\n';
  const char* const start = &text_[first_digit_ - std::strlen("Case #")];
  return {start, static_cast<std::size_t>(end - start)};
}

}  // namespace joink
