// problem.yaml, in the legacy and the 2025-09 format. What is odd but clear earns a warning; what
// would change verdicts and is not supported is refused by name.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/values.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {

// How a time limit follows from the submissions' times.
struct Timing {
  double accepted_to_limit = 2;
  double limit_to_too_slow = 1.5;
  Seconds resolution{1};
};

struct Metadata {
  std::string name;
  bool legacy = true;
  bool scored = false;
  bool custom_validation = false;  // Legacy only, as are the next two.
  bool custom_scores = false;
  std::vector<std::string> validator_flags;
  Location validator_flags_place;

  bool has_time_limit = false;  // If not, limits.time is a default.
  RunLimits limits;
  RunLimits compile_limits = default_compile_limits;
  RunLimits validator_limits = default_validator_limits;
  std::optional<std::int64_t> code_kib;
  Timing timing;
  std::map<std::string, std::string> constants;
};

Metadata parse_metadata(const std::string& bytes, const std::string& name, Warnings& warnings);

// Replaces each {{name}} of a constant.
std::string with_constants(std::string_view text, const Metadata& metadata);

}  // namespace joink::judge
