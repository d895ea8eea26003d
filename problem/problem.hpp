// What the stress tester needs of a problem. A problem can propose inputs, say whether one is
// valid, judge a submission on it, offer smaller inputs, describe a failure, and keep a test.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/cli/command_line.hpp"
#include "judge/grading/runs/submission_worker.hpp"
#include "judge/package/model/package.hpp"
#include "problem/tester.hpp"

namespace joink::problem {

// The part of a problem that decides about inputs and outputs. Each thread has its own.
class Jury : public Oracle {
 public:
  virtual Trial judge(judge::SubmissionWorker& submission, const std::string& input) = 0;
};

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

using OnSmaller = std::function<void(const Failure&)>;

class Problem {
 public:
  virtual ~Problem() = default;

  virtual const judge::Package& package() const = 0;

  // The same package, with tests to judge on. Loose programs make theirs from their examples.
  virtual const judge::Package& package_with_tests() { return package(); }

  virtual const judge::RunLimits& limits() const = 0;
  virtual std::unique_ptr<Jury> make_jury() = 0;

  // Reads an input that the user gives, from a file or from "-".
  virtual std::string read_input(const std::string& path) const = 0;

  // Proposes up to `most_inputs` inputs. They depend on the seed, and not on the number of jobs.
  virtual Search search(Tester& tester, std::size_t most_inputs) = 0;

  // Passes on each smaller input that it finds to fail in the same way.
  virtual void shrink(Tester& tester, const Failure& failure, const OnSmaller& on_smaller) = 0;

  // Returns the failure with the blame where it belongs, after any second opinion that there is.
  virtual Failure attribute(Tester& /*tester*/, Failure failure) { return failure; }

  // The failure in lines for the user. The first one names the verdict.
  virtual std::string describe(const Failure& failure, bool colour) const = 0;
  virtual std::string describe_size(const std::string& input) const = 0;

  // Makes the input a permanent test of the package in this folder. The name is made fit for a
  // file, and gets a number if it is taken.
  virtual Adoption adopt(const std::filesystem::path& folder, const std::string& input,
                         const std::string& name, const std::string& purpose) = 0;
};

// A problem that joink knows by heart, as main.cpp hands it to the stress tester.
struct BuiltInProblem {
  cli::Options options;
  // This returns null if the arguments name a package of another problem.
  std::function<std::unique_ptr<Problem>(const cli::Arguments&, const judge::Host&)> open;
};

// The verdict in full, such as "wrong answer (WA)".
std::string describe_verdict(judge::Verdict verdict);

// A file name for a test, made from `wish`, for which `is_taken` is false.
std::string free_test_name(const std::string& wish,
                           const std::function<bool(const std::string&)>& is_taken);

}  // namespace joink::problem
