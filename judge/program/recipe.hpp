// Decides how sources become a program: in which language, from which files, by which commands.
#pragma once

#include <string>

#include "judge/program/host.hpp"
#include "judge/program/program.hpp"
#include "judge/program/sources.hpp"

namespace joink::judge {

struct Recipe {
  std::string problem;  // Why this host cannot build it; empty if it can.
  std::string language_name;
  const Language* language = nullptr;  // Null for scripts and ready executables.
  std::string toolchain;               // Its identity.
  CommandTemplate compile;             // Without words, the sources are the program.
  Program program;                     // Whose files are still the sources.
  bool has_entry = true;
};

// `sources` are loaded.
Recipe recipe_for(const Host& host, Sources sources);

}  // namespace joink::judge
