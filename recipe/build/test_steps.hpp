// Takes one test through its steps: generating, validating and answering. A step is skipped if the
// store knows what it gives. Threads may work on different tests at once.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <string>
#include <vector>

#include "recipe/build/planned_tests.hpp"
#include "recipe/build/second_runs.hpp"

namespace joink::recipe {

// One test cannot be made, though others may be. The message goes on after the test's name.
class TestFault : public Error {
 public:
  using Error::Error;
};

// A program took too long. That ends the build, since the next test would probably take as long.
class TooSlow : public Error {
 public:
  using Error::Error;
};

// Returns the rule's command with its seed filled in, and in quotes.
std::string shown_command(const TestRule& rule);

// Returns the key of the step in which the solution answers the test. Whoever else writes an answer
// into data/ records this step, so that the answer does not count as stale.
std::string answer_step(const judge::JuryProgram& solution, const judge::TestCase& test);

class TestSteps {
 public:
  // All that it is given must outlive it.
  TestSteps(const judge::Jury& jury, const std::vector<PlannedTest>& tests, ContentStore& store);

  // Each task compiles a program ahead of its use.
  std::vector<std::function<void()>> compilations() const;

  bool needs_generating(const PlannedTest& test);

  // Says whether the test's command gave other bytes on a second run, now or in an earlier build.
  bool varies(const PlannedTest& test);

  // Fills in the files that the rule gives. These functions throw TestFault and TooSlow.
  void make_input(PlannedTest& test);

  // Returns the files that the test still lacks. Every test must have its input by now.
  Contents validate_and_answer(const PlannedTest& test);

  // Returns the same files from the store alone, or nothing if no build has made them yet. The
  // answer may be that of any solution that the last build could have taken for its model.
  std::optional<Contents> recall_answer(const PlannedTest& test);

  judge::Warnings warnings() const;

 private:
  struct Case {
    judge::TestCase files;
    std::string facts;                     // This is a digest of all that a program gets.
    std::vector<const Content*> contents;  // The files were read from these.
  };

  Case case_of(const PlannedTest& test) const;
  const judge::JuryProgram* choose_model();
  const judge::JuryProgram* solution_of(const TestRule& rule) const;
  judge::Solutions possible_solutions(const TestRule& rule);
  Contents take(const std::string& step, const StepPrograms& programs, const Case& one,
                const std::function<judge::DataFiles(const judge::TestCase&)>& run);
  judge::OrFault<judge::Generated> run_generator(const PlannedTest& test) const;
  Contents generate(const PlannedTest& test);
  void copy_files(PlannedTest& test);
  void validate(const TestRule& rule, const Case& one);
  Contents answer(const TestRule& rule, const Case& one);
  void check_shown_output(const PlannedTest& test, Case one, const Content& answer);
  std::string interaction_step(const judge::JuryProgram& solution, const PlannedTest& test,
                               const Case& one) const;
  Contents record_interaction(const PlannedTest& test, const Case& one);
  Contents with_empty_answer(const PlannedTest& test, Contents made);

  const judge::Jury& jury_;
  const judge::Package& package_;
  const std::vector<PlannedTest>& tests_;
  ContentStore& store_;
  std::string input_validators_digest_;
  std::string output_validators_digest_;
  std::shared_future<const judge::JuryProgram*> model_;
  judge::Warnings warnings_of_model_;
  std::atomic<bool> has_asked_validators_ = false;
  SecondRuns second_runs_;
};

}  // namespace joink::recipe
