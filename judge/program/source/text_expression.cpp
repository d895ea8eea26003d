#include "judge/program/source/text_expression.hpp"

#include <algorithm>
#include <filesystem>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_value_bytes = 300;
constexpr std::size_t max_variables = 100;

// Takes these words off the front, if they are there.
bool skip(CodeWords& words, std::initializer_list<std::string_view> wanted) {
  if (words.size() < wanted.size() ||
      !std::ranges::equal(words.first(wanted.size()), wanted, {}, &Token::text)) {
    return false;
  }
  words = words.subspan(wanted.size());
  return true;
}

bool skip_any(CodeWords& words, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [&](std::string_view word) { return skip(words, {word}); });
}

void replace_all(std::string& text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = 0; !old.empty() && text.size() <= max_value_bytes &&
                           (at = text.find(old, at)) != std::string::npos;
       at += replacement.size()) {
    text.replace(at, old.size(), replacement);
  }
}

// These leave the name of a file as it is.
void skip_wrappers(CodeWords& words) {
  while (skip_any(words, {"new", "&"}) || skip(words, {"std", ":", ":"}) ||
         skip(words, {"string", "("}) || skip(words, {"File", "("}) || skip(words, {"Path", "("}) ||
         skip(words, {"Paths", ".", "get", "("}) || skip(words, {"sys", "."}) ||
         skip(words, {"os", "."})) {
  }
}

}  // namespace

std::string_view word_at(CodeWords words, std::size_t index) {
  return index < words.size() ? words[index].text : "";
}

std::string formatted(std::string format, const std::string& argument) {
  for (const std::string_view hole : {"%s", "{}", "{0}"}) {
    const std::size_t at = format.find(hole);
    if (at != std::string::npos) return format.replace(at, hole.size(), argument);
  }
  return std::string(unknown_part);
}

TextExpressions::TextExpressions(const std::string& file_name)
    : extension_(to_lower(std::filesystem::path(file_name).extension().string())) {
  if (extension_.empty() || extension_ == ".sh") {
    variables_ = {{"$1", std::string(first_argument)}, {"$2", std::string(second_argument)}};
  }
}

void TextExpressions::assign(std::string_view variable, const std::string& value) {
  if (variables_.size() < max_variables) variables_[std::string(variable)] = value;
}

std::optional<std::string> TextExpressions::take(CodeWords& words) const {
  CodeWords rest = words;
  std::optional<std::string> value = take_term(rest);
  if (!value) return std::nullopt;
  while (value->size() <= max_value_bytes) {
    if (apply_suffix(rest, *value)) continue;
    const bool joins = skip_any(rest, {"+", "++", ".", "^", "~"});
    const std::optional<std::string> more = take_term(rest);
    if (!more && !joins) break;
    *value += more.value_or(std::string(unknown_part));
  }
  words = rest;
  return value->size() <= max_value_bytes ? *value : std::string(unknown_part);
}

std::optional<std::string> TextExpressions::take_term(CodeWords& words) const {
  CodeWords rest = words;
  skip_wrappers(rest);
  const std::size_t skipped = words.size() - rest.size();
  const bool is_wrapped = skipped > 0 && words[skipped - 1].text == "(";
  std::optional<std::string> value = take_argument(rest);
  const std::string_view prefix = word_at(rest, 0);
  if (!value && rest.size() > 1 && rest[1].kind == Token::Kind::Literal) {
    skip_any(rest, {"r", "f", "s", "@", "$"});
  }
  if (!value && !rest.empty()) {
    const auto variable = variables_.find(rest.front().text);
    if (variable != variables_.end()) value = variable->second;
    if (rest.front().kind == Token::Kind::Literal) value = literal_value(rest.front().text, prefix);
    rest = rest.subspan(1);
  }
  if (is_wrapped) skip(rest, {")"});
  if (value) words = rest;
  return value;
}

std::optional<std::string> TextExpressions::take_argument(CodeWords& words) const {
  CodeWords rest = words;
  const bool counts_itself = extension_ == ".rs" || extension_ == ".d";
  std::int64_t first = 1;
  if (skip(rest, {"process", ".", "argv"})) {
    first = 2;
  } else if (skip_any(rest, {"ARGV", "$ARGV", "args"})) {
    first = counts_itself ? 1 : 0;
  } else if (!skip_any(rest, {"argv", "$argv", "Args", "ParamStr", "paramstr"})) {
    return std::nullopt;
  }
  if (word_at(words, 0) == "argv" && (extension_ == ".java" || extension_ == ".cs")) first = 0;
  skip(rest, {"(", ")", ".", "nth"});
  skip(rest, {"."});
  if (!skip_any(rest, {"[", "("})) return std::nullopt;
  const std::optional<std::int64_t> index = parse_integer(word_at(rest, 0));
  if ((index != first && index != first + 1) || rest.size() < 2) return std::nullopt;
  words = rest.subspan(2);
  return std::string(index == first ? first_argument : second_argument);
}

std::string TextExpressions::literal_value(std::string_view literal,
                                           std::string_view prefix) const {
  if (literal.size() < 2 || literal.size() > max_value_bytes) return std::string(unknown_part);
  std::string text(literal.substr(1, literal.size() - 2));
  if (prefix != "r" && prefix != "@" && extension_ != ".pas") replace_all(text, R"(\\)", R"(\)");
  if (text.find_first_of("${") == std::string::npos) return text;
  for (const auto& [name, value] : variables_) {
    const std::string bare = name.starts_with('$') ? name.substr(1) : name;
    for (const char* opening : {"#{", "${", "{$", "{"}) {
      replace_all(text, std::string(opening).append(bare).append("}"), value);
    }
    replace_all(text, "$" + bare, value);
  }
  return text;
}

// Applies one method or operator that follows a value, and says whether there was one.
bool TextExpressions::apply_suffix(CodeWords& words, std::string& value) const {
  const auto next_term = [&] { return take_term(words).value_or(std::string(unknown_part)); };
  if (skip(words, {"%", "("}) || skip(words, {".", "format", "("})) {
    value = formatted(value, next_term());
    skip(words, {","});
    skip(words, {")"});
  } else if (skip(words, {"%"})) {
    value = formatted(value, next_term());
  } else if (skip(words, {".", "replace", "("}) || skip(words, {".", "Replace", "("})) {
    const std::string old = next_term();
    skip(words, {","});
    replace_all(value, old, next_term());
    skip(words, {")"});
  } else if (skip(words, {"[", ":", "-"}) && words.size() > 1) {
    const std::size_t count = parse_number<std::size_t>(words.front().text).value_or(0);
    value.resize(value.size() - std::min(count, value.size()));
    words = words.subspan(2);
  } else {
    return skip(words, {".", "c_str", "(", ")"}) || skip(words, {".", "unwrap", "(", ")"}) ||
           (word_at(words, 1) == "." && word_at(words, 2) == "c_str" && skip(words, {")"}));
  }
  return true;
}

}  // namespace joink::judge
