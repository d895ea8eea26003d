// Decides how sources become a program: in which language, from which files, by which commands.
#pragma once

#include <string>

#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "judge/program/source/entry.hpp"
#include "judge/program/source/sources.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

struct Recipe {
  std::string problem;                 // If the sources cannot be built, this says why.
  Verdict verdict = Verdict::Skipped;  // They then get this verdict.
  std::string language_name;
  const Language* language = nullptr;       // Scripts and ready executables have none.
  CommandTemplate compile;                  // If it has no words, the sources are the program.
  std::vector<std::string> optional_flags;  // They follow the sources, unless the build then fails.
  Program program;                          // Its files are still the sources.
  EntryChoice entry;  // A class is looked for again once it has been compiled.
  std::vector<std::string> compiler_inputs;  // The compiler has said that it read these.
};

// Returns the command that starts a `build` or `run` file. One without "#!" is a POSIX shell
// script.
std::vector<std::string> script_command(const std::string& path, const File& script);

// The sources must be loaded.
Recipe recipe_for(const Host& host, const Languages& languages, Sources sources);

}  // namespace joink::judge
