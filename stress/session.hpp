// What every command of joink-stress starts from: the host, the problem and the submissions.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/grading/judging/grade.hpp"
#include "search/programs/any_problem.hpp"

namespace joink::stress {

judge::Settings settings_for_searching(const cli::Arguments& arguments);

struct Session {
  // The problem is the built-in one unless the arguments describe another.
  Session(const cli::Arguments& command_line, const search::BuiltInProblem& built_in);
  // This one takes even the built-in problem by its package.
  Session(const cli::Arguments& command_line, const search::ProblemOptions& options);

  // Returns the worst exit status that `task` returns. A submission that cannot be built stops no
  // other.
  int for_each_submission(const std::function<int(const judge::Submission&)>& task) const;

  // A line for the end of a report, if programs ran without a sandbox.
  std::string footnote() const;

  const cli::Arguments& arguments;
  judge::Host host;
  std::vector<judge::Submission> submissions;
  std::unique_ptr<search::Problem> problem;
  search::AnyProblem* any_problem = nullptr;  // The second constructor points this at the problem.
  cli::Options built_in_options;
};

}  // namespace joink::stress
