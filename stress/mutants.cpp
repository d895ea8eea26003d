#include "stress/mutants.hpp"

#include <algorithm>
#include <array>

#include "common/text/words.hpp"

namespace joink::stress {
namespace {

struct Swap {
  std::string_view from;
  std::string_view to;
};

constexpr auto swaps = std::to_array<Swap>({
    {"<", "<="},       {"<=", "<"},       {">", ">="},       {">=", ">"},    {">=", "=="},
    {"==", "!="},      {"!=", "=="},      {"+", "-"},        {"-", "+"},     {"+=", "-="},
    {"-=", "+="},      {"++", "--"},      {"--", "++"},      {"&&", "||"},   {"||", "&&"},
    {"and", "or"},     {"or", "and"},     {"any", "all"},    {"all", "any"}, {"true", "false"},
    {"false", "true"}, {"True", "False"}, {"False", "True"},
});

// Tokens that must not be read as two shorter ones.
constexpr auto operators = std::to_array<std::string_view>({"<=>", "<<=", ">>=", ">>>", "<<", ">>",
                                                            "<=", ">=", "==", "!=", "&&", "||",
                                                            "++", "--", "+=", "-=", "->"});

bool is_word_character(char c) { return is_alphanumeric(c) || c == '_' || !is_ascii(c); }

// Up to and including `closer`, looking from `start`. With `escapes`, a backslash hides a
// character.
std::size_t length_through(std::string_view text, std::size_t start, std::string_view closer,
                           bool escapes) {
  for (std::size_t i = start; i < text.size(); ++i) {
    if (text.substr(i).starts_with(closer)) return i + closer.size();
    if (escapes && text[i] == '\\') i += text.substr(i + 1).starts_with("\r\n") ? 2 : 1;
  }
  return text.size();
}

// Of the comment, string or directive that starts `text`; 0 if none does.
std::size_t untouchable_length(std::string_view text, Syntax syntax) {
  for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
    if (text.starts_with(quote)) return length_through(text, quote.size(), quote, true);
  }
  if (text.starts_with("import ")) return length_through(text, 0, "\n", false);
  if (syntax == Syntax::Python) {
    return text.starts_with('#') ? length_through(text, 0, "\n", false) : 0;
  }
  if (text.starts_with("//")) return length_through(text, 0, "\n", true);
  if (text.starts_with("/*")) return length_through(text, 2, "*/", false);
  if (const std::size_t open = text.substr(0, 19).find('(');
      text.starts_with("R\"") && open != std::string_view::npos) {
    return length_through(text, open, ")" + std::string(text.substr(2, open - 2)) + "\"", false);
  }
  const bool is_include = text.starts_with('#') && trim(text.substr(1, 32)).starts_with("include");
  if (!is_include) return 0;
  const std::size_t name = std::min(text.size() - 1, text.find_first_of("<\"\n"));
  return text[name] == '<' ? length_through(text, name, ">", false) : name;
}

std::size_t token_length(std::string_view text) {
  if (!is_word_character(text.front())) {
    const auto* const found =
        std::ranges::find_if(operators, [&](auto token) { return text.starts_with(token); });
    return found == operators.end() ? 1 : found->size();
  }
  const bool is_number = is_digit(text.front());
  return std::ranges::find_if_not(text,
                                  [&](char c) {
                                    return is_word_character(c) ||
                                           (is_number && (c == '.' || c == '\''));
                                  }) -
         text.begin();
}

std::vector<std::string> replacements_for(std::string_view token, Syntax syntax) {
  if (token == "break" || token == "continue") return {syntax == Syntax::Python ? "pass" : "{}"};
  if (const auto value = parse_integer(token); value && token.size() < 10) {
    return {std::to_string(*value + 1), *value == 0 ? "(-1)" : std::to_string(*value - 1)};
  }
  std::vector<std::string> replacements;
  for (const Swap& swap : swaps) {
    if (swap.from == token) replacements.emplace_back(swap.to);
  }
  return replacements;
}

}  // namespace

std::optional<Syntax> syntax_of(const std::string& language) {
  if (language == "c" || language == "cpp" || language == "java") return Syntax::CLike;
  if (language == "python3") return Syntax::Python;
  return std::nullopt;
}

std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax) {
  std::vector<Mutation> mutations;
  int line = 1;
  int column = 1;
  for (std::size_t offset = 0; offset < source.size();) {
    const std::string_view rest = source.substr(offset);
    const std::size_t skipped = untouchable_length(rest, syntax);
    const std::string_view token = rest.substr(0, skipped > 0 ? skipped : token_length(rest));
    for (std::string& to : replacements_for(token, syntax)) {
      mutations.push_back({offset, line, column, std::string(token), std::move(to)});
    }
    for (const char c : token) {
      line += c == '\n' ? 1 : 0;
      column = c == '\n' ? 1 : column + 1;
    }
    offset += token.size();
  }
  return mutations;
}

}  // namespace joink::stress
