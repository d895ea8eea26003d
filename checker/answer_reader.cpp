#include "checker/answer_reader.hpp"

#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"

namespace joink {
namespace {

constexpr std::size_t longest_word = 32;
constexpr std::size_t longest_shown = 60;

// Finds the number in what looks like the start of an answer line, however it is punctuated.
std::optional<std::int64_t> case_number_in(std::string_view line) {
  line = trim(line);
  if (!equal_ignoring_case(line.substr(0, 4), "case")) return std::nullopt;
  line.remove_prefix(std::min(line.size(), line.find_first_not_of("# \t", 4)));
  return parse_integer(line.substr(0, line.find_first_not_of("0123456789")));
}

}  // namespace

AnswerReader::AnswerReader(Source source, bool strict)
    : scanner_(std::move(source)), strict_(strict), place_(scanner_.location()) {
  if (strict && scanner_.encoding() != Encoding::Plain) {
    fault_ = {place_, "the file starts with a byte-order mark (BOM)",
              std::string("expected plain ASCII, found ") +
                  (scanner_.encoding() == Encoding::Utf16 ? "UTF-16" : "UTF-8")};
  }
}

std::optional<Outcome> AnswerReader::next(Outcome expected) {
  if (fault_) return std::nullopt;
  ++number_;
  lines_.next();
  if (!strict_) scanner_.skip_space();
  place_.line = scanner_.line();
  place_.column = scanner_.column();
  if (const auto given = read_exactly(expected)) return given;

  const std::string found = rest_of_line();
  const auto given = read_loosely();
  if (given && !strict_) return given;
  const std::string_view wanted = lines_.line(expected);
  fault_ = {
      place_,
      given ? "case " + std::to_string(number_) + " is not in the exact form" : diagnose(found),
      "expected " + quote(strict_ ? wanted : trim(wanted)) + ", found " +
          (found.empty() ? "the end of the file" : quote(found, longest_shown))};
  return std::nullopt;
}

void AnswerReader::expect_end() {
  if (fault_) return;
  if (!strict_) scanner_.skip_space();
  const std::string found = rest_of_line();
  if (found.empty()) return;
  const auto number = case_number_in(found);
  const bool repeated = number && *number >= 1 && *number <= number_;
  fault_ = {scanner_.location(),
            std::string(repeated ? "a repeated case"
                        : number ? "an extra case"
                                 : "extra text") +
                " after the last case, " + std::to_string(number_),
            "expected the end of the file, found " + quote(found, longest_shown)};
}

std::optional<Outcome> AnswerReader::read_exactly(Outcome expected) {
  for (const Outcome outcome :
       {expected, Outcome::Neither, Outcome::Red, Outcome::Blue, Outcome::Both}) {
    const std::string_view line = lines_.line(outcome);
    if (scanner_.peek(line.size()) == line) {
      scanner_.skip_lines(line.size(), 1);
      return outcome;
    }
  }
  return std::nullopt;
}

std::optional<Outcome> AnswerReader::read_loosely() {
  if (!equal_ignoring_case(next_word(), "case")) return std::nullopt;
  if (next_word() != "#" + std::to_string(number_) + ":") return std::nullopt;
  return outcome_names.parse(next_word());
}

// A longer word is cut, and then matches nothing.
std::string AnswerReader::next_word() {
  scanner_.skip_space();
  const std::string_view ahead = scanner_.peek(longest_word);
  std::string word(ahead.begin(), std::find_if(ahead.begin(), ahead.end(), is_space));
  scanner_.skip_in_line(word.size());
  return word;
}

// Gives enough of the line to show, with its end where that matters, or nothing at the file's end.
std::string AnswerReader::rest_of_line() {
  const std::string_view ahead = scanner_.peek(2 * longest_shown);
  const std::size_t end = std::min(ahead.size(), ahead.find_first_of(strict_ ? "\n" : "\r\n"));
  return std::string(ahead.substr(0, strict_ ? end + 1 : end));
}

std::string AnswerReader::diagnose(std::string_view found) const {
  const std::string name = "case " + std::to_string(number_);
  if (found.empty()) {
    return number_ == 1
               ? "case 1 is missing: the file is empty"
               : name + " is missing: the file ends after " + count_of(number_ - 1, "case");
  }
  const auto number = case_number_in(found);
  if (!number && outcome_names.parse(trim(found))) return name + " lacks its 'Case #x:' label";
  if (!number) return "other text, such as debug output, stands where " + name + " belongs";
  if (*number == 0) return name + " is misnumbered: cases count from 1";
  if (*number < number_) return "an earlier case is repeated where " + name + " belongs";
  if (*number > number_) return name + " is missing or misnumbered";
  return name + " is not of the form 'Case #x: y', with y " + list_choices(outcome_names.list());
}

}  // namespace joink
