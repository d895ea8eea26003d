#include "judge/grading/grade.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "judge/grading/output_validator.hpp"
#include "judge/grading/schedule.hpp"
#include "judge/grading/submission_build.hpp"
#include "judge/package/test_data.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/file_io_hint.hpp"

namespace joink::judge {
namespace {

// Of a submission that fails everywhere, later pictures would only swell the report.
constexpr std::size_t max_pictures_bytes = 2 * mebibyte;

// What one thread keeps between tasks.
struct ThreadWorkers {
  OutputValidator validator;
  std::optional<SubmissionWorker> submission;
};

// Threads write only the results of their own tasks, and the schedule orders the rest.
class Grader {
 public:
  Grader(const Host& host, const Package& package, const std::vector<Submission>& submissions,
         const RunLimits& limits)
      : host_(host), package_(package), submissions_(submissions), limits_(limits) {}

  void work(const cli::OnProgress& on_progress) try {
    ThreadWorkers workers{.validator = OutputValidator(host_, package_.metadata, validators_)};
    std::optional<Task> previous;
    while (const std::optional<Task> task = schedule_.take(previous)) {
      cli::throw_if_interrupted();
      const std::size_t index = task->submission;
      if (previous && previous->submission != index) workers.submission.reset();
      if (on_progress) {
        on_progress(schedule_.steps_done(), schedule_.steps(), submissions_[index].name);
      }
      const std::size_t next_test =
          task->test ? judge(workers, index, *task->test) : prepare(index);
      if (schedule_.finish(*task, next_test)) conclude(index);
      previous = task;
    }
  } catch (...) {
    schedule_.abandon();
    throw;
  }

  std::vector<SubmissionResult> take_results() { return std::move(results_); }

 private:
  // Returns the first test to run.
  std::size_t prepare(std::size_t index) {
    SubmissionResult& result = results_[index];
    result.name = submissions_[index].name;
    Build build = try_to_build(submissions_[index].sources, result.hint);
    result.language = build.language;
    result.verdict = build.verdict;
    result.message = build.message;
    if (build.verdict != Verdict::Accepted) return package_.tests.size();
    result.tests.resize(package_.tests.size());
    programs_[index] = std::move(build.program);
    return 0;
  }

  Build try_to_build(const Sources& unloaded, std::string& hint) try {
    Sources sources = load(unloaded);
    hint = io_hint(sources.files, host_.settings().io);
    return build_submission(host_, package_, std::move(sources));
  } catch (const std::runtime_error& fault) {
    return {.verdict = Verdict::JudgeError, .message = fault.what()};
  }

  // Returns the first test that is still needed.
  std::size_t judge(ThreadWorkers& workers, std::size_t index, std::size_t test) {
    TestResult& result = results_[index].tests[test];
    if (!workers.submission) workers.submission.emplace(host_, programs_[index], limits_);
    try {
      result = workers.validator.judge(
          *workers.submission, load_test_case(package_, package_.tests[test]), scoring_[test]);
    } catch (const std::runtime_error& fault) {
      result = {.verdict = Verdict::JudgeError, .message = fault.what()};
    }
    return test_after(index, test);
  }

  std::size_t test_after(std::size_t index, std::size_t test) const {
    const Verdict verdict = results_[index].tests[test].verdict;
    const Stop stop = is_failure(verdict) ? submissions_[index].stop : Stop::Never;
    if (stop == Stop::AtFirstFailure) return package_.tests.size();
    if (stop == Stop::InGroup) return scoring_[test].after_failure;
    if (stop == Stop::AfterTimeout && verdict == Verdict::TimeLimit) {
      return std::min(scoring_[test].after_failure, scoring_[test].group_end);
    }
    return test + 1;
  }

  // Forgets the tests that were started only because a failure was not yet known.
  void drop_needless(std::size_t index) {
    std::size_t needed = 0;
    std::size_t pictures_bytes = 0;
    for (std::size_t test = 0; test < results_[index].tests.size(); ++test) {
      TestResult& result = results_[index].tests[test];
      if (test < needed) result = {};
      if (test == needed) needed = test_after(index, test);
      if (result.picture) pictures_bytes += result.picture->bytes.size();
      if (pictures_bytes > max_pictures_bytes) result.picture.reset();
    }
  }

  void conclude(std::size_t index) {
    programs_[index] = {};
    drop_needless(index);
    SubmissionResult& result = results_[index];
    if (const auto failure = result.first_failure()) {
      result.verdict = result.tests[*failure].verdict;
    }
    const auto any_test = [&](Verdict verdict) {
      return std::ranges::find(result.tests, verdict, &TestResult::verdict) != result.tests.end();
    };
    const bool judged = result.verdict != Verdict::Skipped && result.verdict != Verdict::JudgeError;
    if (result.tests.empty() || !judged || any_test(Verdict::Accepted)) result.hint.clear();
    if (!package_.metadata.scored || !judged || any_test(Verdict::JudgeError)) return;
    result.groups = score_groups(
        package_, result.tests.empty() ? std::vector<TestResult>(scoring_.size()) : result.tests);
    result.total = result.groups.front();
    result.groups.erase(result.groups.begin());
  }

  const Host& host_;
  const Package& package_;
  const std::vector<Submission>& submissions_;
  const RunLimits& limits_;
  CompiledValidators validators_ = compile_output_validators(host_, package_);
  std::vector<TestScoring> scoring_ = scoring_of_tests(package_);
  std::vector<Program> programs_ = std::vector<Program>(submissions_.size());
  std::vector<SubmissionResult> results_ = std::vector<SubmissionResult>(submissions_.size());
  Schedule schedule_{submissions_.size(), package_.tests.size()};
};

}  // namespace

std::vector<SubmissionResult> grade(const Host& host, const Package& package,
                                    const std::vector<Submission>& submissions,
                                    const RunLimits& limits, const cli::OnProgress& on_progress) {
  if (on_progress) on_progress(0, 1, "preparing");
  Grader grader(host, package, submissions, limits);
  const std::size_t most = submissions.size() * package.tests.size();
  on_threads(std::min<std::size_t>(host.settings().jobs, most),
             [&](const std::atomic<bool>&) { grader.work(on_progress); });
  return grader.take_results();
}

}  // namespace joink::judge
