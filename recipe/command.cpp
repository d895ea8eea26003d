#include "recipe/command.hpp"

#include <openssl/sha.h>

#include <array>

#include "common/text/shell.hpp"
#include "common/text/words.hpp"
#include "judge/program/host/languages.hpp"

namespace joink::recipe {
namespace {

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
  const std::vector<std::string> words = split_command(text, where);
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

}  // namespace joink::recipe
