// What hangs on each test of a package: the points that a validator's ruling is worth, and the
// later tests that a failure makes needless.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/grading/runs/ruling.hpp"
#include "judge/grading/scoring/submission_result.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

struct TestScoring {
  ScoreSource kind = ScoreSource::Fixed;
  double points = 0;
  bool may_be_negative = false;   // The validator's score may be below zero.
  std::size_t group_end = 0;      // This is the first test after this one's group.
  std::size_t after_failure = 0;  // This is the first test that still counts if this one fails.
};

// The result has one entry for each of the package's tests.
std::vector<TestScoring> scoring_of_tests(const Package& package);

// This says which tests are left out after a failure.
enum class Stop {
  AtFirstFailure,  // All the rest are left out, and later groups then score nothing.
  InGroup,         // Those are left out that can no longer change the result.
  AfterTimeout,    // The rest of the group is left out after a TLE, and nothing otherwise.
  Never,
};

// Returns the first test that is still needed once `test` has earned `verdict`.
std::size_t test_after(const std::vector<TestScoring>& scoring, std::size_t test, Verdict verdict,
                       Stop stop);

// Forgets the results of the tests that would not have been run one after the other.
void drop_needless(std::vector<TestResult>& tests, const std::vector<TestScoring>& scoring,
                   Stop stop);

// Visits what the group holds directly, in order. `visit` gets the index of the member's first
// test, and the member itself if it is a group, or null if it is that test.
template <class Visit>
void for_each_member(const Group& group, Visit visit) {
  auto inner = group.groups.begin();
  for (std::size_t test = group.first; test < group.end || inner != group.groups.end();) {
    const Group* member = inner != group.groups.end() && inner->first == test ? &*inner++ : nullptr;
    visit(test, member);
    test = member != nullptr ? member->end : test + 1;
  }
}

// Says whether a Polygon test got fewer than its points, which Polygon does not count as passing.
bool is_partial(const Test& test, const TestResult& result);

// Says whether the member has no part in its parent's verdict and score.
bool is_ignored(const Group& parent, const Group* member);

// Shares such as 100/3 are printed with a few digits, and may be off by this factor.
inline constexpr double rounding_slack = 1 + 1e-6;

// If this is false, the test earns all of its points or none.
bool allows_partial_score(const TestScoring& scoring);

// Throws Error if the validator gave a score that the rules forbid, or none where they need one.
TestResult result_of(Ruling ruling, const Metadata& metadata, const TestScoring& scoring);

}  // namespace joink::judge
