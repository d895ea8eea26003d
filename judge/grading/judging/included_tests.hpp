// A group may include the tests of another, as links or as copies under the same names. A
// submission runs once on such a test, and every group that has it gets the result.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/grading/runs/test_result.hpp"
#include "judge/grading/scoring/test_scoring.hpp"

namespace joink::judge {

// For each test that stands in several groups, this gives the index of its first appearance. Tests
// whose results could differ in more than their points are not the same.
using Originals = std::map<std::size_t, std::size_t>;
Originals find_included_tests(const Package& package, const std::vector<TestScoring>& scoring);

// Holds one submission's results on those tests. Threads can share it.
class IncludedResults {
 public:
  IncludedResults(const Originals& originals, const std::vector<TestScoring>& scoring);

  // Calls `run`, unless the same test has been run in another group.
  TestResult share_or(std::size_t test, const std::function<TestResult()>& run);

 private:
  struct Shared {
    std::mutex mutex;  // It is held during the run.
    std::optional<TestResult> result;
    double points = 0;
  };

  const Originals& originals_;
  const std::vector<TestScoring>& scoring_;
  std::map<std::size_t, Shared> by_original_;
};

}  // namespace joink::judge
