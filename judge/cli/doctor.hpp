// Tries what judging needs from this host, and says what to do about each thing that fails.
#pragma once

#include <string>
#include <vector>

#include "judge/program/settings.hpp"

namespace joink::judge {

enum class Health { Good, Missing, Broken };

struct Diagnosis {
  std::string subject;
  Health health = Health::Good;
  std::string detail;  // With the remedy, unless all is well.
};

// The sandbox, the cache, and each language, by building and running its `trial`.
std::vector<Diagnosis> diagnose(Settings settings);

}  // namespace joink::judge
