// The package's scoring rules, applied: what hangs on each test, and what the results add up to.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/grading/result.hpp"
#include "judge/package/package.hpp"

namespace joink::judge {

enum class Points {
  Fixed,      // Whatever the validator says.
  Forbidden,  // The group is pass-fail, and the validator must give none.
  UpTo,       // The validator may give fewer.
  Validator,  // The validator must give them.
};

struct Stake {
  Points kind = Points::Fixed;
  double points = 0;
  std::size_t group_end = 0;      // The first test after this one's group.
  std::size_t after_failure = 0;  // The first later test that still counts if this one fails.
};

// One for each test.
std::vector<Stake> stakes_of(const Package& package);

// The root, and then each group before those inside it. Tests that do not count because of an
// earlier failure change nothing, whether or not they were run.
std::vector<GroupScore> score_groups(const Package& package, const std::vector<TestResult>& tests);

}  // namespace joink::judge
