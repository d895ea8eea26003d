// Decides about inputs and outputs by running the problem's own programs. The jury can be wrong
// too: where one of its programs is at fault, the failure names that program, and not the
// submission.
#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"
#include "problem/programs/problem_programs.hpp"

namespace joink::problem {

class ProgramJury : public Jury {
 public:
  explicit ProgramJury(const ProblemPrograms& programs)
      : programs_(programs), jury_(programs.jury) {}

  std::optional<std::string> objection(const std::string& input) override;
  std::optional<std::string> right_answer(const std::string& input) override;
  Trial judge(judge::SubmissionWorker& submission, const std::string& input) override;

  // Fills in the test's answer by running the reference. Returns the failure if that goes wrong.
  std::optional<Failure> answer(const std::string& input, judge::TestCase& test);

  // Returns the failure of the first of these solutions whose output is wrong by the reference's
  // answer.
  std::optional<Failure> disagreement(const std::string& input,
                                      const std::vector<const Solution*>& solutions);

  // Throws Error if the package's answer files are not what the reference would give, so that no
  // answer can be made for a new input.
  void require_answers_from_reference();

 private:
  std::optional<Failure> run_reference(const std::string& input, judge::TestCase& test);
  std::optional<Failure> check_answer(const std::string& input, const judge::TestCase& test);
  std::optional<std::string> objection(const std::string& input, const ArgumentGroup& group) const;
  const ExampleInput* example_with_answer(const std::string& input) const;
  judge::TestCase test_for(const std::string& input);
  std::optional<Failure> disagreement(const std::string& input, const judge::TestCase& test,
                                      const std::vector<const Solution*>& solutions);

  const ProblemPrograms& programs_;
  const judge::Jury& jury_;
  std::pair<std::size_t, const ArgumentGroup*> last_admitted_;  // An input's hash, and its group.
};

std::string describe_disagreement(const std::string& solution, const std::string& reference);

}  // namespace joink::problem
