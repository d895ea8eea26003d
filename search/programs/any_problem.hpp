// Any problem, as its own programs define it. The engine proposes its inputs, and every one of them
// must come past its validator.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "search/engine/engine.hpp"
#include "search/problem/subject.hpp"
#include "search/programs/referee.hpp"
#include "search/programs/study.hpp"

namespace joink::search {

class AnyProblem : public Problem {
 public:
  AnyProblem(const judge::Host& host, ProblemOptions options);

  const judge::Package& package() const override { return programs_.package; }
  const judge::Package& package_with_tests() override;
  const judge::RunLimits& limits() const override { return programs_.limits; }
  std::string read_input(const std::string& path) const override { return read_input_file(path); }

  Validation validate(const std::string& input, Start start) const override {
    return referee_.validate(input, start);
  }
  std::optional<std::string> answer(const std::string& input) const override {
    return referee_.answer(input);
  }
  Observation examine(judge::SubmissionWorker& submission, const std::string& input,
                      Start start) const override {
    return referee_.examine(submission, input, start);
  }

  void start_afresh() override;
  Search search(Subject& subject, std::size_t most_inputs) override;
  void shrink(Subject& subject, const Failure& failure, const OnSmaller& on_smaller) override;
  Failure attribute(const Subject& subject, Failure failure) override {
    return referee_.attribute(subject.files, std::move(failure));
  }

  std::string describe(const Failure& failure, bool colour) const override;
  std::string advise(const Failure& failure) const override;
  std::string describe_size(const std::string& input) const override;
  Adoption adopt(const std::string& input, const std::string& name,
                 const std::string& purpose) override;

  // The searches that have other goals than a failure are built from these.
  const ProblemPrograms& programs() const { return programs_; }
  Referee& referee() { return referee_; }
  // Throws Error if there is no input to start from. The files are those of the program in view.
  Engine& start_search(Gate& gate, const judge::FileSet& files);
  void study(Seconds time) {
    study_input(*engine_, referee_, programs_.host.settings().jobs, time);
  }
  void pass_on_warnings() { programs_.options.warn(std::exchange(engine_->state().warnings, {})); }
  // These are the given constraints, or else the likeliest format, if there is one yet.
  std::optional<Constraints> named_format() const;

 private:
  void start_engine(Gate& gate, const judge::FileSet& files);

  ProblemPrograms programs_;
  Referee referee_{programs_};
  std::optional<std::vector<Generator>>
      generators_;                        // A replay needs none, so they are built late.
  mutable std::optional<Engine> engine_;  // What a search has learnt serves the shrinking after it.
};

// Returns the built-in problem, unless the options describe another. The arguments may hold options
// of the built-in problem's. Throws Error if the problem cannot be searched.
std::unique_ptr<Problem> open_problem(const judge::Host& host, const ProblemOptions& options,
                                      const BuiltInProblem& built_in,
                                      const cli::Arguments& arguments = {});

}  // namespace joink::search
