#include "judge/grading/scoring/conclusion.hpp"

#include <algorithm>

#include "judge/grading/scoring/group_scores.hpp"
#include "judge/grading/scoring/slip.hpp"

namespace joink::judge {
namespace {

// Of a submission that fails everywhere, later pictures would only swell the report. Small ones get
// more room, since a report shows the smallest failure first.
void drop_excess_pictures(std::vector<TestResult>& tests) {
  constexpr std::size_t max_pictures_bytes = 2 * mebibyte;
  constexpr std::size_t small_picture_bytes = 16 * 1024;
  std::size_t bytes = 0;
  for (TestResult& test : tests) {
    if (!test.picture) continue;
    const std::size_t size = test.picture->bytes.size();
    const bool fits =
        bytes + size <= max_pictures_bytes + (size < small_picture_bytes ? max_pictures_bytes : 0);
    bytes += fits ? size : 0;
    if (!fits) test.picture.reset();
  }
}

bool any_test_is(const SubmissionResult& result, Verdict verdict) {
  return std::ranges::find(result.tests, verdict, &TestResult::verdict) != result.tests.end();
}

// By the format, a test that does not count is not even run, so it cannot spoil the result.
void excuse_discounted_errors(const Package& package, Grader& grader,
                              SubmissionResult& result) try {
  if (!any_test_is(result, Verdict::JudgeError)) return;
  for (const std::size_t index : discounted_tests(package, result, grader)) {
    TestResult& test = result.tests[index];
    if (test.verdict != Verdict::JudgeError) continue;
    test = {.message = "this test does not count, and could not be judged: " + test.message};
  }
} catch (const Error&) {
  return;  // The grader has failed too, and the errors stand.
}

void record_scores(const Package& package, std::vector<GroupScore> scores,
                   SubmissionResult& result) {
  if (const auto complaint = score_out_of_range(package, scores)) {
    result.message = *complaint;
    result.out_of_range = true;
    if (package.metadata.policies.score_out_of_range_is_fault) throw Error(*complaint);
  }
  result.total = scores.front();
  result.groups.assign(scores.begin() + 1, scores.end());
}

}  // namespace

void conclude(const Package& package, Stop stop, Grader& grader, SubmissionResult& result) {
  drop_needless(result.tests, scoring_of_tests(package), stop);
  drop_excess_pictures(result.tests);
  if (stop != Stop::Never && !package.is_excerpt) excuse_discounted_errors(package, grader, result);
  if (const auto failure = result.first_failure()) result.verdict = result.tests[*failure].verdict;
  const bool judged = result.verdict != Verdict::Skipped && result.verdict != Verdict::JudgeError;
  if (result.tests.empty() || !judged || any_test_is(result, Verdict::Accepted)) {
    result.hint.clear();
  } else if (const auto failure = result.first_failure(); failure && result.hint.empty()) {
    result.hint = likely_slip(package, package.tests[*failure], result.tests[*failure]);
  }
  if (!judged || package.is_excerpt) return;
  try {
    std::vector<GroupScore> scores = score_groups(package, result, grader);
    const Verdict graded = scores.front().verdict;
    const bool was_cut_short = stop == Stop::AtFirstFailure && result.first_failure();
    if (!result.tests.empty() && !was_cut_short && graded != Verdict::Skipped) {
      result.verdict = graded;
    }
    if (package.metadata.scored && !result.has_judge_error()) {
      record_scores(package, std::move(scores), result);
    }
  } catch (const Error& fault) {
    result.verdict = Verdict::JudgeError;
    result.message = fault.what();
  }
}

}  // namespace joink::judge
