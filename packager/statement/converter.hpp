// Runs pandoc and the converters of pictures. They read other people's documents, which can include
// files and loop for ever, so they run in the sandbox. Their results are cached.
#pragma once

#include <string>
#include <vector>

#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "packager/statement/statement.hpp"

namespace joink::packager {

struct Converter {
  const char* program;
  const char* package;  // Debian has the program in this package.
};

inline constexpr Converter pandoc{"pandoc", "pandoc"};

// A converter may be told to write this file.
inline constexpr const char* converter_log = "log.json";

struct Conversion {
  std::vector<std::string> arguments;
  std::string input;
  judge::FileSet files;  // These lie in the converter's working folder.
};

struct Converted {
  std::string output;
  std::string log;
};

// Returns a shell script as a program that can see the tool, which it knows as $0.
judge::Program converter_program(const std::filesystem::path& tool, const std::string& script);

// Refuses the statement if the converter is absent or fails.
Converted convert(const judge::Host& host, const Statement& statement, const Converter& converter,
                  const Conversion& conversion);

}  // namespace joink::packager
