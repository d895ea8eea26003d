// The jury of a problem: the one way to generate an input, validate it, answer it and check an
// output. Building, verifying and searching all ask it, so they cannot disagree.
//
// Each program is compiled when it is first needed, and its sandbox stays for the next call. Any
// thread may call any function. A program that fails is a returned fault. One that does not compile
// is an InputError, and a fault of the host is a HostFault.
#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/grading/runs/submission_worker.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/jury/example_submissions.hpp"
#include "judge/jury/fault.hpp"
#include "judge/jury/input_validators.hpp"
#include "judge/jury/jury_program.hpp"
#include "judge/jury/validity.hpp"

namespace joink::judge {

struct Generated {
  std::string command;  // It is as shown_command gives it.
  Data printed;
  DataFiles files;  // These are the wanted files that the generator wrote.
  Seconds time{};

  const Data& file_or_printed(const std::string& name) const {
    return files.contains(name) ? files.at(name) : printed;
  }
};

using Solutions = std::vector<const JuryProgram*>;
using Samples = std::map<std::string, TestCase>;  // The keys are the tests' names.

class Jury {
 public:
  // Without this, a generator or a solution gets limits that are far wider than a contestant's.
  using Limits = std::optional<RunLimits>;

  // The package and the host must outlive it.
  Jury(LazyHost host, const Package& package);
  Jury(const Host& host, const Package& package);
  Jury(const Jury&) = delete;
  Jury& operator=(const Jury&) = delete;
  ~Jury();

  const Package& package() const { return package_; }

  // The programs live as long as the jury does. A name stands for the first sources given with it.
  const JuryProgram& generator(const std::string& name, const Location& where,
                               const Sources& sources) const;
  const JuryProgram& solution(const std::string& name, const Location& where,
                              const Sources& sources) const;

  // The path starts at the package's root. An example submission keeps the language and the entry
  // point that the package gives it. Returns null if there is nothing at the path.
  const JuryProgram* solution_at(const std::string& path) const;

  // Returns the accepted submissions. One that the package names as its model comes first, and then
  // those in C++, C and Python, in that order.
  Solutions accepted() const;
  bool has_named_model() const;

  // Returns the solution that is to give the answers: the first candidate that can be built and
  // passes the samples. Each that gives way earns a warning. If none passes, it is the first that
  // can be built, or else the very first, and null only if there is no candidate.
  const JuryProgram* choose_model(const Solutions& candidates, const Samples& samples,
                                  Warnings& warnings, const Limits& limits = {}) const;

  const InputValidators& input_validators() const { return input_validators_.get(); }
  const InputValidators& answer_validators() const { return answer_validators_.get(); }
  const CompiledValidators& output_validators() const { return output_validators_.get(); }

  OrFault<Generated> generate(const JuryProgram& generator,
                              const std::vector<std::string>& arguments,
                              const std::vector<std::string>& wanted_files,
                              const Limits& limits = {}, bool may_run_warm = false) const;

  // An input is valid only if there are validators, and every one of them has accepted it. One that
  // cannot run on this host leaves the validity unknown. So does one that fails, with a fault.
  OrFault<Validation> validate(const TestCase& test,
                               Seconds time_limit = default_validator_limits.time) const;
  OrFault<Validation> validate_answer(const TestCase& test) const;

  // Returns what the test's answer file should hold. That is the solution's output, or what a
  // testlib interactor writes down. After any other dialogue, which must end well, it is empty.
  OrFault<Data> answer(const JuryProgram& solution, const TestCase& test,
                       const Limits& limits = {}) const;

  // Returns the solution's dialogue on an interactive or multi-pass test, as an .interaction file.
  OrFault<std::string> dialogue(const JuryProgram& solution, const TestCase& test) const;

  // Holds a solution to the test's answer, and returns its fault unless it is accepted.
  std::optional<JuryFault> try_solution(const JuryProgram& solution, const TestCase& test,
                                        const Limits& limits = {}) const;

  // In these two, a fault is that of an output validator, and comes with the verdict JE.
  OrFault<TestResult> check(const TestCase& test, const Data& output,
                            const TestScoring& scoring = {}) const;
  OrFault<TestResult> judge(SubmissionWorker& submission, const TestCase& test) const;

 private:
  class Bench;
  using Attempt = std::function<TestResult(Bench&, SubmissionWorker&)>;

  std::shared_ptr<Bench> borrow_bench() const;
  const JuryProgram& enrol(JuryProgram::Kind kind, const std::string& name, const Location& where,
                           const Sources& sources) const;
  OrFault<Validation> ask(const InputValidators& validators, const TestCase& test,
                          Seconds time_limit) const;
  std::optional<JuryFault> run_solution(const JuryProgram& solution, const Limits& limits,
                                        const Attempt& attempt) const;

  LazyHost host_;
  const Package& package_;
  RunLimits wide_limits_;
  std::shared_future<std::vector<ExampleSubmission>> examples_;
  std::shared_future<InputValidators> input_validators_;
  std::shared_future<InputValidators> answer_validators_;
  std::shared_future<CompiledValidators> output_validators_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<JuryProgram::Kind, std::string>, JuryProgram> programs_;
  mutable std::vector<std::unique_ptr<Bench>> idle_benches_;
};

// Returns a generator's command in quotes, for a message.
std::string shown_command(std::string generator, const std::vector<std::string>& arguments);

// Returns the package's samples that have both an input and an answer.
Samples answered_samples(const Package& package);

}  // namespace joink::judge
