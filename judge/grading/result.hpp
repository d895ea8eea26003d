// What a submission earned on a whole package.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/test_result.hpp"

namespace joink::judge {

struct GroupScore {
  std::string name;
  bool accepted = false;
  double score = 0;
  std::optional<double> max_score;  // Nothing if it is unbounded.
};

struct SubmissionResult {
  std::string name;
  std::string language;
  Verdict verdict = Verdict::Skipped;  // That of its first failed test, if it ran.
  std::string message;                 // Why it did not run.
  std::string hint;                    // An option that it seems to need.
  std::vector<TestResult> tests;    // One for each of the package's tests; none if it did not run.
  std::optional<GroupScore> total;  // If the problem is scored, and we could judge it.
  std::vector<GroupScore> groups;

  std::optional<std::size_t> first_failure() const;
  Usage peak() const;  // The most that any test used.
};

// Gives "11/23", or "11" where the score has no maximum.
std::string score_text(const GroupScore& score);

}  // namespace joink::judge
