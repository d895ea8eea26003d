// What a search needs of a problem. A problem can propose inputs, say whether one is valid, judge a
// submission on it, offer smaller inputs, describe a failure, and keep a test.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/cli/command_line.hpp"
#include "judge/grading/runs/submission_worker.hpp"
#include "search/problem/options.hpp"
#include "search/shrink/shrinker.hpp"

namespace joink::search {

struct Subject;

struct Search {
  std::optional<Failure> failure;
  std::optional<Failure> jury_failure;  // This is the first one for which the problem is to blame.
  std::size_t inputs = 0;               // This many passed.
  std::string tally;                    // More about that number, such as "6000 boards".
  std::string remarks;                  // Lines to show when nothing was found.
};

struct Adoption {
  std::string test;     // Its path under data/.
  bool is_new = false;  // If a test has this very input already, nothing changes.
};

class Problem {
 public:
  virtual ~Problem() = default;

  virtual const judge::Package& package() const = 0;
  // The same package, with tests to judge on. Loose programs make theirs from their examples.
  virtual const judge::Package& package_with_tests() { return package(); }
  virtual const judge::RunLimits& limits() const = 0;

  // Reads an input that the user gives, from a file or from "-".
  virtual std::string read_input(const std::string& path) const = 0;

  // These three do what an Examiner does, and any thread may call them.
  virtual Validation validate(const std::string& input, Start start = Start::Fresh) const = 0;
  virtual std::optional<std::string> answer(const std::string& /*input*/) const {
    return std::nullopt;
  }
  virtual Observation examine(judge::SubmissionWorker& submission, const std::string& input,
                              Start start) const = 0;

  // Drops what was learnt while searching for another submission's failure.
  virtual void start_afresh() {}
  // Proposes up to `most_inputs` inputs. They depend on the seed, and not on the number of jobs.
  virtual Search search(Subject& subject, std::size_t most_inputs) = 0;
  // Passes on each smaller input that it finds to fail in the same way.
  virtual void shrink(Subject& subject, const Failure& failure, const OnSmaller& on_smaller) = 0;
  // Returns the failure with the blame where it belongs, after any second opinion that there is.
  virtual Failure attribute(const Subject& /*subject*/, Failure failure) { return failure; }

  // The failure in lines for the user. The first one names the verdict.
  virtual std::string describe(const Failure& failure, bool colour) const = 0;
  // Names the option that may be missing, if the failure that was found first looks like a false
  // alarm.
  virtual std::string advise(const Failure& /*failure*/) const { return ""; }
  virtual std::string describe_size(const std::string& input) const = 0;

  // Makes the input a permanent test of the package that the options name as the adopter. The name
  // is made fit for a file, and gets a number if it is taken.
  virtual Adoption adopt(const std::string& input, const std::string& name,
                         const std::string& purpose) = 0;
};

// A problem that joink knows by heart, as a main.cpp hands it over.
struct BuiltInProblem {
  cli::Options options;  // They are its own, and `open` reads them from the arguments.
  // This returns null if the options name a package of another problem.
  std::function<std::unique_ptr<Problem>(const judge::Host&, const ProblemOptions&,
                                         const cli::Arguments&)>
      open;
};

// The verdict in full, such as "wrong answer (WA)".
std::string describe_verdict(judge::Verdict verdict);

// The problem's own account of the failure, and then the end of the program's standard error.
// Other people's bytes are escaped in all of it.
std::string describe_failure(const Problem& problem, const Failure& failure, bool colour);

// A file name for a test, made from `wish`, for which `is_taken` is false.
std::string free_test_name(const std::string& wish,
                           const std::function<bool(const std::string&)>& is_taken);

}  // namespace joink::search
