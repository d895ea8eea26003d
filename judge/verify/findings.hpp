// All that one `run` or `verify` found. The reports are written from this.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/result.hpp"
#include "judge/package/package.hpp"

namespace joink::judge {

// Something in a package that is not as the package says.
struct Surprise {
  std::string subject;  // A test or a submission.
  std::string message;
};

// One of the things that `verify` makes sure of.
struct Check {
  std::string id;     // For programs. It never changes.
  std::string claim;  // Such as "inputs pass the validators".
  std::size_t subjects = 0;
  std::vector<Surprise> surprises;
};

struct TimedSubmission {
  std::string name;
  Seconds time{};
  bool at_least = false;  // It was stopped.
};

// Any time limit between the two separates the accepted submissions from those that are too slow.
struct TimeRange {
  std::optional<TimedSubmission> slowest_accepted;
  std::optional<TimedSubmission> fastest_too_slow;
};

struct Findings {
  Package package;
  RunLimits limits;
  bool sandboxed = true;
  std::vector<SubmissionResult> results;
  Warnings warnings;
  // Only from `verify`.
  std::vector<Check> checks;
  TimeRange time_range;

  bool is_verification() const { return !checks.empty(); }
  std::vector<Surprise> surprises() const;
  std::size_t count(Verdict verdict) const;  // Of submissions.
  bool has_judge_error() const;              // In any test, not only a first failure.
};

}  // namespace joink::judge
