#include "problem/generation/command.hpp"

#include <openssl/sha.h>

#include <array>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/program/languages.hpp"

namespace joink::problem {
namespace {

// Appends what stands between the quote at `at` and its partner. Returns the partner's place, which
// is past the end if there is none.
std::size_t take_quoted(const std::string& text, std::size_t at, std::string& word) {
  const char mark = text[at];
  for (++at; at < text.size() && text[at] != mark; ++at) {
    if (mark == '"' && text[at] == '\\' && (text[at + 1] == '"' || text[at + 1] == '\\')) ++at;
    word += text[at];
  }
  return at;
}

// Boost's split_unix drops empty words and refuses most backslashes, unlike a shell.
std::vector<std::string> shell_split(const std::string& text, const Location& where) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_space(text[at])) continue;
    std::string& word = words.emplace_back();
    for (; at < text.size() && !is_space(text[at]); ++at) {
      if (text[at] == '"' || text[at] == '\'') {
        at = take_quoted(text, at, word);
      } else {
        word += text[text[at] == '\\' ? ++at : at];
      }
      if (at < text.size()) continue;
      throw InputError(
          where, "the command " + quote(text, 200) + " ends inside quotes, or with a backslash");
    }
  }
  return words;
}

// The number in {seed:7} serves only to make two commands differ.
std::string with_plain_seed(std::string word) {
  constexpr std::string_view start = "{seed:";
  const std::size_t at = word.find(start);
  if (at == std::string::npos) return word;
  const std::size_t end = word.find_first_not_of("0123456789", at + start.size());
  if (end == std::string::npos || word[end] != '}') return word;
  return word.replace(at, end - at, "{seed");
}

}  // namespace

bool GeneratorCommand::uses_seed() const { return text.find("{seed") != std::string::npos; }

std::vector<std::string> GeneratorCommand::arguments_for(std::uint32_t seed,
                                                         const std::string& name) const {
  std::vector<std::string> filled;
  filled.reserve(arguments.size());
  for (const std::string& word : arguments) {
    filled.push_back(judge::fill_in(
        with_plain_seed(word), {{"seed", std::to_string(seed)}, {"name", name}, {"count", "1"}}));
  }
  return filled;
}

GeneratorCommand parse_command(const std::string& text, const Location& where) {
  const std::vector<std::string> words = shell_split(text, where);
  if (words.empty()) throw InputError(where, "expected a generator and its arguments");
  return {.text = text,
          .program = {.path = words.front()},
          .arguments = {words.begin() + 1, words.end()}};
}

// The seed is the last 31 bits of a SHA-512 digest.
std::uint32_t seed_for(const std::string& salt, std::int64_t count, const std::string& text) {
  const std::string hashed =
      salt + (count == 1 ? "" : ":" + std::to_string(count - 1)) + std::string(trim(text));
  std::array<unsigned char, SHA512_DIGEST_LENGTH> digest{};
  SHA512(reinterpret_cast<const unsigned char*>(hashed.data()), hashed.size(), digest.data());
  std::uint32_t last_bytes = 0;
  for (const unsigned char byte : digest) last_bytes = (last_bytes << 8U) | byte;
  return last_bytes % seed_count;
}

}  // namespace joink::problem
