#include "stress/subject.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/cli/interrupt.hpp"
#include "judge/process/threads.hpp"
#include "solver/solver.hpp"

namespace joink::stress {

Clock::time_point deadline_after(judge::Seconds time) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
}

Subject::Subject(const judge::Host& host, judge::Program program, judge::RunLimits limits,
                 Rotation rotation)
    : program_(std::move(program)), rotation_(rotation) {
  for (int job = 0; job < host.settings().jobs; ++job) {
    workers_.push_back(std::make_unique<judge::SubmissionWorker>(host, program_, limits));
  }
}

std::optional<Failure> Subject::run_on(judge::SubmissionWorker& worker, Cases cases) const {
  const std::string input = format_input(cases);
  std::optional<std::size_t> wrong_case;
  const auto check_output = [&](const judge::Data& output) -> judge::TestResult {
    const std::string given = output.bytes();
    if (given == format_answers(cases, [&](const Case& test) { return solve(test, rotation_); })) {
      return {.verdict = judge::Verdict::Accepted};
    }
    const CheckResult result = check(text_source(input), text_source(given, "output"), std::nullopt,
                                     {.rotation = rotation_});
    if (result.verdict == CheckVerdict::Accepted) return {.verdict = judge::Verdict::Accepted};
    wrong_case = result.first_wrong;
    return {.verdict = judge::Verdict::WrongAnswer,
            .message = result.message.substr(0, result.message.find('\n'))};
  };
  const judge::TestResult result = worker.judge({.input = judge::Data(input)}, check_output);
  if (result.verdict == judge::Verdict::Accepted) return std::nullopt;
  return Failure{std::move(cases), result.verdict, wrong_case, result.message, result.err};
}

Sweep Subject::sweep(const FileSeries& series, Clock::time_point deadline, const Failure* like) {
  std::atomic<std::size_t> next_worker = 0;
  std::atomic<std::size_t> next_file = 0;
  std::atomic<std::size_t> end = series.count;  // No file from here on is known to have passed.
  std::mutex mutex;
  std::optional<Failure> earliest;
  const auto stop_at = [&](std::size_t index, std::optional<Failure> failure) {
    const std::scoped_lock lock(mutex);
    if (failure && (!earliest || index < end)) earliest = std::move(failure);
    end = std::min(end.load(), index);
  };
  // A file that is taken is run to its end, so those before a failure have all been tried.
  judge::on_threads(workers_.size(), [&](const std::atomic<bool>& failed) {
    judge::SubmissionWorker& worker = *workers_[next_worker++];
    while (!failed && !cli::interrupted() && Clock::now() < deadline) {
      const std::size_t index = next_file++;
      if (index >= end) return;
      try {
        std::optional<Failure> failure = run_on(worker, series.file(index));
        if (failure && (like == nullptr || failure->is_like(*like))) {
          stop_at(index, std::move(failure));
        }
      } catch (const cli::Interrupted&) {
        stop_at(index, std::nullopt);
      }
    }
  });
  return {std::move(earliest), std::min(end.load(), next_file.load())};
}

}  // namespace joink::stress
