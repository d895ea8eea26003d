// How a problem tries its inputs on a submission. The stress tester provides this, with the threads
// and the time that it allows, and the problem decides which inputs to try.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/sandbox/file_set.hpp"

namespace joink::problem {

// An input, and how a program failed on it.
struct Failure {
  std::string input;
  judge::TestResult result;
  std::string kind;                       // Two failures with the same kind fail in the same way.
  std::optional<std::size_t> wrong_case;  // The first case with a wrong answer, if that is known.
  std::string expected;                   // This is the start of the right output.
  std::string jury_fault;    // If it is not empty, it says why the problem is to blame, and not the
                             // submission.
  bool is_validated = true;  // Otherwise joink made the input up, and had no validator to ask.
};

// What came of trying one input.
struct Trial {
  std::optional<std::string> objection;  // The input is not valid, so nothing was run on it.
  std::string answer;                    // This is the start of the right output.
  std::optional<Failure> failure;
};

// Answers questions about an input without running the submission.
class Oracle {
 public:
  virtual ~Oracle() = default;

  // Says why the input is not valid, if it is not.
  virtual std::optional<std::string> objection(const std::string& input) = 0;

  // Returns the start of the right output for a valid input, if it can be had.
  virtual std::optional<std::string> right_answer(const std::string& /*input*/) {
    return std::nullopt;
  }
};

// What is done with an input. One that is known to be valid need not be validated, and one that
// is likely to be valid only if a program fails on it.
enum class Steps { Judge, ValidateAndJudge, JudgeAndValidateFailure, Validate };

// Inputs that are made only when they are needed. Any thread may call these functions.
struct InputSeries {
  std::size_t count = 0;
  // It may leave an index out.
  std::function<std::optional<std::string>(std::size_t index, Oracle&)> input;
  std::function<bool(const Failure&)> is_wanted;  // Without this, every failure is wanted.
  Steps steps = Steps::Judge;
  std::function<void(std::size_t index, const Trial&)> on_trial;
};

struct Sweep {
  std::optional<Failure> failure;
  std::size_t inputs =
      0;  // This many were tried, from the first on, before the failure or the end.
};

class Tester {
 public:
  virtual ~Tester() = default;

  // The files of the submission.
  virtual const judge::FileSet& sources() const = 0;

  // All the time that the search or the shrinking may take.
  virtual judge::Seconds time_allowed() const = 0;

  // This turns false when the time is up, and at Ctrl-C.
  virtual bool has_time() const = 0;

  // Tries the inputs until one gives a wanted failure, or there is no more time. The failure is
  // that of the earliest input, whatever the number of jobs.
  virtual Sweep sweep(const InputSeries& series) = 0;
};

}  // namespace joink::problem
