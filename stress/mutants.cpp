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

// The line of an import or an #include counts as one token, so that nothing in it is changed.
std::string_view take_mutable_token(std::string_view& rest, Syntax syntax) {
  std::size_t end = 0;
  if (rest.starts_with("import ")) end = rest.find('\n');
  if (rest.starts_with('#') && syntax == Syntax::CLike &&
      trim(rest.substr(1, 32)).starts_with("include")) {
    end = rest.find('\n');
  }
  if (end == 0) return judge::take_token(rest, syntax).text;
  const std::string_view line = rest.substr(0, end);
  rest.remove_prefix(line.size());
  return line;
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

std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax) {
  std::vector<Mutation> mutations;
  int line = 1;
  int column = 1;
  for (std::string_view rest = source; !rest.empty();) {
    const std::size_t offset = source.size() - rest.size();
    const std::string_view token = take_mutable_token(rest, syntax);
    for (std::string& to : replacements_for(token, syntax)) {
      mutations.push_back({offset, line, column, std::string(token), std::move(to)});
    }
    for (const char c : token) {
      line += c == '\n' ? 1 : 0;
      column = c == '\n' ? 1 : column + 1;
    }
  }
  return mutations;
}

}  // namespace joink::stress
