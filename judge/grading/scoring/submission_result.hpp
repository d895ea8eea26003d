// What a submission earned on a whole package.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/runs/test_result.hpp"

namespace joink::judge {

struct GroupScore {
  std::string name;
  Verdict verdict = Verdict::Skipped;
  double score = 0;
  std::optional<double> max_score;  // It is empty if the score is unbounded.
};

struct SubmissionResult {
  std::string name;
  std::string language;
  // This is the verdict of the first failed test, unless the package's grader says otherwise.
  Verdict verdict = Verdict::Skipped;
  std::string message;            // This says why it did not run, or what is wrong with its score.
  std::string hint;               // This names an option that it seems to need.
  std::vector<TestResult> tests;  // If it ran, there is one for each of the package's tests.
  std::optional<GroupScore> total;  // It is set if the problem is scored and judging succeeded.
  std::vector<GroupScore> groups;
  std::map<std::string, TestResult> static_tests;  // The key is the name of the group.
  bool out_of_range = false;                       // A score is one that the package rules out.
  bool unfinished = false;                         // The judge was interrupted before its end.

  std::optional<std::size_t> first_failure() const;
  Usage peak() const;  // Returns the most that any test used.

  // Says whether it was accepted on every test that it ran.
  bool is_flawless() const;

  // A JE in any test counts here, even if an earlier failure gave the verdict.
  bool has_judge_error() const;
};

// Returns the result of a submission for which an interrupt left no time.
SubmissionResult unfinished_result(std::string name);

// Returns the name that a group's static test has in reports and in patterns.
inline std::string static_test_name(const std::string& group) {
  return group + "/(static validation)";
}

// Gives "11/23", or "11" where the score has no maximum.
std::string score_text(const GroupScore& score);

}  // namespace joink::judge
