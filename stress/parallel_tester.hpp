// A compiled submission under test, in a standing sandbox for each job.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "judge/grading/judging/grade.hpp"
#include "problem/problem.hpp"

namespace joink::stress {

using Clock = std::chrono::steady_clock;

// A submission does not compile, or this host lacks its language. The message says which.
class CannotCompile : public Error {
 public:
  using Error::Error;
};

class ParallelTester : public problem::Tester {
 public:
  // Throws CannotCompile.
  ParallelTester(const judge::Host& host, problem::Problem& problem,
                 const judge::Submission& submission, const judge::RunLimits& limits);

  // Gives the sweeps this much time from now. `on_input` is called from any thread, before each
  // input.
  void allow(judge::Seconds time, std::function<void()> on_input = nullptr);

  // Tries one input, whatever time is left. Throws cli::Interrupted.
  problem::Trial run(const std::string& input) { return jobs_.front()->run(input); }

  const judge::FileSet& sources() const override { return sources_; }
  judge::Seconds time_allowed() const override { return time_allowed_; }
  bool has_time() const override;
  problem::Sweep sweep(const problem::InputSeries& series) override;

 private:
  struct Workers {
    judge::SubmissionWorker submission;
    std::unique_ptr<problem::Jury> jury;

    problem::Trial run(const std::string& input) { return jury->judge(submission, input); }

    // Returns the failure on that input of the series, if there is one and it is wanted.
    std::optional<problem::Failure> try_input(const problem::InputSeries& series,
                                              std::size_t index);
  };

  judge::FileSet sources_;
  judge::Program program_;
  std::vector<std::unique_ptr<Workers>> jobs_;
  judge::Seconds time_allowed_{};
  Clock::time_point deadline_;
  std::function<void()> on_input_;
};

}  // namespace joink::stress
