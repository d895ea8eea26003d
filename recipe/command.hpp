// A generator's command, such as "tree.py 1000 {seed}", read and filled in as BAPCtools does.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/program/source/sources.hpp"

namespace joink::recipe {

inline constexpr std::uint32_t seed_count = 1U << 31U;

// A generator may write NAME.in, NAME.ans and so on in place of its standard output.
inline constexpr const char* generated_test_name = "testcase";

struct GeneratorCommand {
  std::string text;  // This is the command as it was written.
  judge::Sources program;
  std::vector<std::string> arguments;

  bool uses_seed() const;

  // The arguments with {seed}, {name} and {count} filled in.
  std::vector<std::string> arguments_for(std::uint32_t seed, const std::string& name) const;
};

// Cuts a command into words as a shell would, but expands nothing. The first word is the program's
// path. Throws InputError at `where` for an empty command or an open quote.
GeneratorCommand parse_command(const std::string& text, const Location& where);

// `count` is the value of {count}, or 1 for a test that has none. `text` has that value filled in.
std::uint32_t seed_for(const std::string& salt, std::int64_t count, const std::string& text);

}  // namespace joink::recipe
