// Tries what judging needs from this host, and says what to do about each thing that fails.
#pragma once

#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "judge/program/host/settings.hpp"

namespace joink::judge {

enum class Health { Good, Missing, Broken };

struct Diagnosis {
  std::string subject;
  Health health = Health::Good;
  std::string detail;  // It gives the remedy, unless all is well.
};

// These are the host's options and --language.
cli::Options doctor_options();

// Tries the sandbox, the cache and each language, by building and running its `trial`. A slow
// compiler is tried only if the settings name its language.
std::vector<Diagnosis> diagnose(Settings settings);

}  // namespace joink::judge
