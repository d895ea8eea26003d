// Asks the jury about inputs and outputs, and says who is to blame. The jury can be wrong too:
// where one of its programs is at fault, the failure names that program, and not the submission.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "search/engine/observation.hpp"
#include "search/programs/problem_programs.hpp"
#include "search/programs/reach.hpp"

namespace joink::search {

class Referee {
 public:
  explicit Referee(const ProblemPrograms& programs) : programs_(programs), jury_(programs.jury) {}

  // Any thread may call these three.
  Validation validate(const std::string& input, Start start = Start::Fresh) const;
  std::optional<std::string> answer(const std::string& input) const;
  Observation examine(judge::SubmissionWorker& submission, const std::string& input,
                      Start start) const;

  // Returns the input with its arguments and files, and with its answer if it is a test already.
  judge::TestCase test_for(const std::string& input, Start start = Start::Fresh) const;

  // Fills in the test's answer by running the reference. Returns the failure if that goes wrong.
  std::optional<Failure> fill_in_answer(const std::string& input, judge::TestCase& test) const;

  // Asks for second opinions on a failure of the submission that has these files.
  Failure attribute(const judge::FileSet& submission, Failure failure);
  // So many solutions have been seen to disagree with the reference, which may be one of them.
  std::size_t dissenters() const { return dissenters_.size(); }
  bool has_flaky_reference() const;

  // Throws Error if the package's answer files are not what the reference would give, so that no
  // answer can be made for a new input.
  void require_answers_from_reference() const;

  // These change only between batches.
  Reach reach;  // The reference is not run on inputs beyond it.
  bool is_making_up_inputs =
      false;                      // A validator may loop for ever on those, and gets little time.
  bool keeps_runs_fresh = false;  // The memory of a warm run is not its own.
  // If this is set, the reference gets only so much time on an input that exceeds the examples.
  std::optional<Seconds> time_beyond_examples;

 private:
  std::optional<Failure> run_reference(const std::string& input, judge::TestCase& test) const;
  std::optional<Failure> check_answer(const std::string& input, const judge::TestCase& test) const;
  Observation compare(judge::SubmissionWorker& submission, const std::string& input,
                      const judge::TestCase& test) const;
  bool has_own_answer(const std::string& input) const;
  std::optional<Failure> dissent_of(const Solution& solution, const std::string& input,
                                    const judge::TestCase& test) const;
  std::optional<Failure> second_opinion(const Failure& failure);

  const ProblemPrograms& programs_;
  const judge::Jury& jury_;
  judge::Solutions dissenters_;  // They are asked whenever the submission's answer is wrong.
  mutable std::mutex mutex_;
  // Where several groups are searched, this has the one that admitted each input, by its hash.
  mutable std::unordered_map<std::size_t, const ArgumentGroup*> admitting_groups_;
};

}  // namespace joink::search
