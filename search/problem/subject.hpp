// The submission under test: compiled, with a standing sandbox for each job, behind a gate.
#pragma once

#include "judge/grading/judging/grade.hpp"
#include "search/engine/gate.hpp"
#include "search/problem/problem.hpp"

namespace joink::search {

// One submission cannot be searched, and the message says why. Others may still be.
class CannotSearch : public Error {
 public:
  using Error::Error;
};

// Returns one for each job. The arguments must outlive them.
std::vector<std::unique_ptr<Examiner>> examiners_for(const judge::Host& host,
                                                     const Problem& problem,
                                                     const judge::Program& program);

struct Subject {
  // The host and the problem must outlive it. Throws CannotSearch if the submission does not
  // compile, or this host lacks its language.
  Subject(const judge::Host& host, Problem& problem, const judge::Submission& submission);
  // This takes the program that has been built from it.
  Subject(const judge::Host& host, Problem& problem, const judge::Submission& submission,
          judge::Program built);

  const std::string name;
  const judge::FileSet files;
  const judge::Program program;
  Gate gate;
};

}  // namespace joink::search
