#include "stress/parallel_tester.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/process/threads.hpp"

namespace joink::stress {
namespace {

judge::Program compile_submission(const judge::Host& host, const judge::Package& package,
                                  const judge::Submission& submission) {
  judge::Build build = judge::build_submission(host, package, submission.sources);
  if (build.verdict == judge::Verdict::Accepted) return std::move(build.program);
  const bool refused = build.verdict == judge::Verdict::CompileError;
  throw CannotCompile(escape(submission.name) + (refused ? " does not compile:\n" : ": ") +
                      escape_lines(trim(build.message)));
}

}  // namespace

ParallelTester::ParallelTester(const judge::Host& host, problem::Problem& problem,
                               const judge::Submission& submission, const judge::RunLimits& limits)
    : sources_(submission.sources.files),
      program_(compile_submission(host, problem.package(), submission)) {
  for (int job = 0; job < host.settings().jobs; ++job) {
    jobs_.emplace_back(new Workers{{host, program_, limits}, problem.make_jury()});
  }
}

void ParallelTester::allow(judge::Seconds time, std::function<void()> on_input) {
  time_allowed_ = time;
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  on_input_ = std::move(on_input);
}

bool ParallelTester::has_time() const { return !cli::interrupted() && Clock::now() < deadline_; }

std::optional<problem::Failure> ParallelTester::Workers::try_input(
    const problem::InputSeries& series, std::size_t index) {
  const std::optional<std::string> input = series.input(index, *jury);
  if (!input) return std::nullopt;
  using enum problem::Steps;
  problem::Trial trial;
  if (series.steps == Validate || series.steps == ValidateAndJudge) {
    trial.objection = jury->objection(*input);
  }
  if (series.steps != Validate && !trial.objection) trial = run(*input);
  if (series.steps == JudgeAndValidateFailure && trial.failure) {
    if (auto objection = jury->objection(*input)) trial = {.objection = std::move(objection)};
  }
  if (series.on_trial) series.on_trial(index, trial);
  if (trial.failure && series.is_wanted && !series.is_wanted(*trial.failure)) return std::nullopt;
  return std::move(trial.failure);
}

problem::Sweep ParallelTester::sweep(const problem::InputSeries& series) {
  std::atomic<std::size_t> next_job = 0;
  std::atomic<std::size_t> next_input = 0;
  std::atomic<std::size_t> end = series.count;  // No input from here on is known to have passed.
  std::mutex mutex;
  std::optional<problem::Failure> earliest;
  const auto stop_at = [&](std::size_t index, std::optional<problem::Failure> failure) {
    const std::scoped_lock lock(mutex);
    if (failure && (!earliest || index < end)) earliest = std::move(failure);
    end = std::min(end.load(), index);
  };
  // An input that is taken is run to its end, so those before a failure have all been tried.
  judge::on_threads(std::min(jobs_.size(), series.count), [&](const std::atomic<bool>& failed) {
    Workers& workers = *jobs_[next_job++];
    while (!failed && has_time()) {
      const std::size_t index = next_input++;
      if (index >= end) return;
      if (on_input_) on_input_();
      try {
        if (auto failure = workers.try_input(series, index)) stop_at(index, std::move(failure));
      } catch (const cli::Interrupted&) {
        stop_at(index, std::nullopt);
      }
    }
  });
  return {std::move(earliest), std::min(end.load(), next_input.load())};
}

}  // namespace joink::stress
