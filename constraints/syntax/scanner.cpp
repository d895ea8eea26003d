#include "constraints/syntax/scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::constraints {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// A spelling stands before any other that it starts with.
constexpr std::array<Spelling, 38> spellings = {{
    {"<=", "<="},    {"≤", "<="},      {"⩽", "<="},     {"≦", "<="},     {"\\leq", "<="},
    {"\\le", "<="},  {"\\lt", "<"},    {">=", ">="},    {"≥", ">="},     {"⩾", ">="},
    {"≧", ">="},     {"\\geq", ">="},  {"\\ge", ">="},  {"\\gt", ">"},   {"==", "=="},
    {"=", "=="},     {"!=", "!="},     {"≠", "!="},     {"\\neq", "!="}, {"\\ne", "!="},
    {"**", "^"},     {"·", "*"},       {"⋅", "*"},      {"×", "*"},      {"∗", "*"},
    {"\\cdot", "*"}, {"\\times", "*"}, {"−", "-"},      {"–", "-"},      {"..", ".."},
    {"&&", "&&"},    {"||", "||"},     {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "},
    {"\\,", " "},    {"\t", " "},      {"\r", " "},
}};
constexpr std::array<std::string_view, 10> superscripts = {"⁰", "¹", "²", "³", "⁴",
                                                           "⁵", "⁶", "⁷", "⁸", "⁹"};

bool begins_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

std::size_t digits_at(std::string_view text) {
  return std::min(text.size(), text.find_first_not_of("0123456789"));
}

Location location_in(std::string_view text, const std::string& name, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {name, 1 + std::count(before.begin(), before.end(), '\n'),
          1 + std::count_if(line.begin(), line.end(), [](char c) { return !is_continuation(c); })};
}

}  // namespace

Scanner::Level::Level(Scanner& scanner) : scanner_(scanner) {
  if (scanner.depth_ == most_nesting) {
    scanner.fail("this is nested more than " + std::to_string(most_nesting) + " deep");
  }
  ++scanner.depth_;
}

Scanner::Scanner(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {
  if (text.size() > most_constraints_bytes) {
    throw InputError({name_}, "constraints can have at most " + size_text(most_constraints_bytes));
  }
}

// Returns the plain form of the next sign, and how many bytes it has here.
std::pair<std::string_view, std::size_t> Scanner::sign_here() const {
  for (const auto& [written, plain] : spellings) {
    if (begins_with(rest(), written)) return {plain, written.size()};
  }
  return {rest().substr(0, 1), 1};
}

std::size_t Scanner::here() {
  while (sign_here().first == " ") at_ += sign_here().second;
  if (begins_with(rest(), "#")) at_ = std::min(text_.size(), text_.find('\n', at_));
  return at_;
}

bool Scanner::sees(std::string_view sign) {
  return looking_ahead([&] { return take(sign); });
}

// Blanks stay unless the sign follows them, so that no quotation ends with a comment.
bool Scanner::take(std::string_view sign) {
  const std::size_t start = at_;
  here();
  const auto [plain, bytes] = sign_here();
  at_ = plain == sign ? at_ + bytes : start;
  return plain == sign;
}

void Scanner::expect(std::string_view sign) {
  if (!take(sign)) expected(quote(sign));
}

void Scanner::skip_line_ends() {
  while (take("\n")) continue;
}

std::string_view Scanner::next_name() {
  const std::size_t before = at_;
  const std::string_view ahead = text_.substr(here());
  at_ = before;
  std::size_t length = 0;
  while (length < ahead.size() && (is_alphanumeric(ahead[length]) || ahead[length] == '_')) {
    ++length;
  }
  return ahead.substr(0, digits_at(ahead) > 0 ? 0 : length);
}

std::string Scanner::take_name() {
  const std::string_view name = next_name();
  if (name.empty()) expected("a name");
  at_ = here() + name.size();
  return std::string(name);
}

bool Scanner::take_word(std::string_view word) {
  return next_name() == word && !take_name().empty();
}

// Statements group digits by threes. After a comma, only a group with a leading 0 cannot be a
// number of its own.
Exact Scanner::take_digits() {
  Exact number;
  while (true) {
    for (std::size_t left = digits_at(rest()); left > 0; --left) {
      number = number * 10 + (text_[at_++] - '0');
    }
    const auto [separator, bytes] = sign_here();
    const std::string_view group = rest().substr(std::min(bytes, rest().size()));
    const bool separates = separator == " " || separator == "_" || separator == "'" ||
                           (separator == "," && begins_with(group, "0"));
    if (!separates || digits_at(group) != 3) return number;
    at_ += bytes;
  }
}

std::optional<Exact> Scanner::take_number() {
  if (!looking_ahead([&] { return digits_at(text_.substr(here())) > 0; })) return std::nullopt;
  here();
  Exact number = take_digits();
  if (begins_with(rest(), ".") && digits_at(rest().substr(1)) > 0) {
    ++at_;
    for (Exact unit = 1; digits_at(rest()) > 0; ++at_) {
      number = number + (unit = unit / 10) * (text_[at_] - '0');
    }
  }
  for (const std::string_view mark : {"e", "e+", "e-", "E", "E+", "E-"}) {
    if (!begins_with(rest(), mark) || digits_at(rest().substr(mark.size())) == 0) continue;
    at_ += mark.size();
    return number * power(10, take_digits() * (mark.back() == '-' ? -1 : 1));
  }
  return number;
}

std::optional<Exact> Scanner::take_superscript() {
  std::optional<Exact> number;
  while (true) {
    const auto* const digit =
        std::find_if(superscripts.begin(), superscripts.end(),
                     [&](std::string_view one) { return begins_with(rest(), one); });
    if (digit == superscripts.end()) return number;
    number = number.value_or(0) * 10 + (digit - superscripts.begin());
    at_ += digit->size();
  }
}

std::optional<std::string> Scanner::take_quoted() {
  const char mark = sees("'") ? '\'' : '"';
  if (!take({&mark, 1})) return std::nullopt;
  const std::size_t start = at_ - 1;
  std::string text;
  for (; at_ < text_.size() && text_[at_] != '\n'; ++at_) {
    if (text_[at_] == mark) {
      ++at_;
      return text;
    }
    if (text_[at_] == '\\' && at_ + 1 < text_.size() &&
        (text_[at_ + 1] == mark || text_[at_ + 1] == '\\')) {
      ++at_;
    }
    text += text_[at_];
  }
  fail_at(start, "this quotation mark is never closed");
}

std::string Scanner::source_from(std::size_t start) const {
  constexpr std::size_t most_bytes = 80;
  const std::string_view text = trim(text_.substr(start, at_ - start));
  const bool is_one_line = trim(text_).find('\n') == std::string_view::npos;
  return quote(text.substr(0, text.find('\n')), most_bytes) +
         (is_one_line ? "" : " (" + to_string(location_in(text_, name_, start)) + ")");
}

void Scanner::fail_at(std::size_t offset, const std::string& cause) const {
  throw InputError(location_in(text_, name_, offset), cause);
}

void Scanner::expected(const std::string& what) {
  constexpr std::size_t most_bytes = 20;
  const std::string_view ahead = text_.substr(here());
  const std::string_view line = ahead.substr(0, ahead.find('\n'));
  fail("expected " + what + ", found " +
       (line.empty() ? "nothing more on the line" : quote(line, most_bytes)));
}

}  // namespace joink::constraints
