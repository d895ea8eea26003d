// The package's scoring rules, applied: what hangs on each test, and what the results add up to.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/grading/result.hpp"
#include "judge/package/package.hpp"

namespace joink::judge {

// Who decides the score of an accepted test.
enum class ScoreSource {
  Fixed,      // The test earns its points, whatever the validator says.
  Forbidden,  // The group is pass-fail, and the validator must give no score.
  UpTo,       // The validator may give fewer than the test's points.
  Validator,  // The validator must give the score.
  Optional,   // The validator may give any score, which then replaces the test's points.
  Share,      // The validator's score, if it gives one, is a share of the points from 0 to 1.
};

// What one test is worth, and which later tests a failure on it makes needless.
struct TestScoring {
  ScoreSource kind = ScoreSource::Fixed;
  double points = 0;
  bool may_be_negative = false;   // The validator's score may be below zero.
  std::size_t group_end = 0;      // The first test after this one's group.
  std::size_t after_failure = 0;  // The first later test that still counts if this one fails.
};

// The result has one entry for each of the package's tests.
std::vector<TestScoring> scoring_of_tests(const Package& package);

// The root, and then each group before those inside it. Tests that do not count because of an
// earlier failure change nothing, whether or not they were run.
std::vector<GroupScore> score_groups(const Package& package, const std::vector<TestResult>& tests);

}  // namespace joink::judge
