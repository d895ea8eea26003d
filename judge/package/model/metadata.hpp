// What a package says about its problem as a whole.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/files/values.hpp"
#include "judge/package/model/policies.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {

// These factors turn the submissions' times into a time limit.
struct Timing {
  double accepted_to_limit = 2;
  double limit_to_too_slow = 1.5;
  Seconds resolution{1};
};

// Only the readers ask for this. The draft is that of 2023-07, which later became 2025-09.
enum class PackageFormat { Legacy, Draft, Current, Polygon, Cms, Plain };

struct Metadata {
  std::string name;
  PackageFormat package_format = PackageFormat::Legacy;
  Policies policies;
  bool scored = false;
  bool interactive = false;
  bool submit_answer = false;
  int passes = 1;                      // A submission runs at most this many times on one test.
  std::vector<std::string> languages;  // If there are any, a submission must be in one of them.
  std::string submission_name;  // If it is not empty, a submission's file gets it as its stem.
  std::optional<bool> answers_are_outputs;  // It is empty unless the package says either.

  // Only the legacy format has these five.
  bool lowest_score_wins = false;
  bool custom_validation = false;
  bool custom_scores = false;
  std::vector<std::string> validator_flags;
  Location validator_flags_place;

  bool has_time_limit = false;  // If it is false, limits.time is a default.
  RunLimits limits;
  RunLimits compile_limits = default_compile_limits;
  RunLimits validator_limits = default_validator_limits;
  Seconds generator_time{60};  // The jury's generators and solutions get this, or the time limit.
  std::optional<std::int64_t> code_kib;
  Timing timing;
  std::map<std::string, std::string> constants;

  // A submission to an interactive or multi-pass problem has no one output that a file could hold.
  bool has_one_output() const { return !interactive && passes == 1; }
};

inline constexpr std::size_t longest_constant_name = 200;

// Replaces each {{name}} of a constant.
std::string with_constants(std::string_view text, const Metadata& metadata);

}  // namespace joink::judge
