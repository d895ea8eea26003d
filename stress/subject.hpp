// A compiled submission under test, in a standing sandbox for each job.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/board/board.hpp"
#include "judge/grading/submission_worker.hpp"

namespace joink::stress {

using Cases = std::vector<Case>;  // One input file.
using Clock = std::chrono::steady_clock;

Clock::time_point deadline_after(judge::Seconds time);

// An input, and how the submission failed on it.
struct Failure {
  Cases cases;
  judge::Verdict verdict = judge::Verdict::WrongAnswer;
  std::optional<std::size_t> wrong_case;  // The first, if the output gave a wrong answer for one.
  std::string message;                    // One line, fit to print.
  std::string err;                        // The submission's own bytes.

  bool is_like(const Failure& other) const {
    return verdict == other.verdict && wrong_case.has_value() == other.wrong_case.has_value();
  }
};

// Files that are made when they are needed, by any thread.
struct FileSeries {
  std::size_t count;
  std::function<Cases(std::size_t index)> file;
};

struct Sweep {
  std::optional<Failure> failure;
  std::size_t files = 0;  // How many passed, from the first on, before the failure or the end.
};

class Subject {
 public:
  Subject(const judge::Host& host, judge::Program program, judge::RunLimits limits,
          Rotation rotation);

  // Throws cli::Interrupted.
  std::optional<Failure> run(Cases cases) { return run_on(*workers_.front(), std::move(cases)); }

  // Runs the files on all jobs, until one fails (as `like` does, if that is given), the deadline
  // passes, or Ctrl-C. The failure is that of the earliest file, whatever the number of jobs.
  Sweep sweep(const FileSeries& series, Clock::time_point deadline, const Failure* like = nullptr);

 private:
  std::optional<Failure> run_on(judge::SubmissionWorker& worker, Cases cases) const;

  judge::Program program_;
  std::vector<std::unique_ptr<judge::SubmissionWorker>> workers_;
  Rotation rotation_;
};

}  // namespace joink::stress
