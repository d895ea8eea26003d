// How a problem tries its inputs on a submission. The stress tester provides this, with the threads
// and the time that it allows, and the problem decides which inputs to try.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "judge/grading/test_result.hpp"

namespace joink::problem {

// An input, and how a program failed on it.
struct Failure {
  std::string input;
  judge::TestResult result;
  std::string kind;                       // Two failures with the same kind fail in the same way.
  std::optional<std::size_t> wrong_case;  // The first case with a wrong answer, if that is known.
};

// What came of trying one input.
struct Trial {
  std::optional<Failure> failure;
};

// Inputs that are made only when they are needed. Any thread may call these functions.
struct InputSeries {
  std::size_t count = 0;
  std::function<std::string(std::size_t index)> input;
  std::function<bool(const Failure&)> is_wanted;  // Without this, every failure is wanted.
};

struct Sweep {
  std::optional<Failure> failure;
  std::size_t inputs =
      0;  // This many were tried, from the first on, before the failure or the end.
};

class Tester {
 public:
  virtual ~Tester() = default;

  // This turns false when the time is up, and at Ctrl-C.
  virtual bool has_time() const = 0;

  // Tries the inputs until one gives a wanted failure, or there is no more time. The failure is
  // that of the earliest input, whatever the number of jobs.
  virtual Sweep sweep(const InputSeries& series) = 0;
};

}  // namespace joink::problem
