// The problem that a submission is held to, and the submission made ready for it.
#pragma once

#include <string>

#include "common/cli/arguments.hpp"
#include "judge/grading/grade.hpp"
#include "stress/corpus.hpp"

namespace joink::stress {

struct Problem {
  judge::Package package;
  judge::RunLimits limits;  // On one run.
  InputLimits widest;       // On an input, over all groups.
  Corpus corpus;
};

// The package is that of --package or --adopt, or else ours. Its plan, if it has one, gives the
// turn and the limits on the input; options override both. Without a plan it is taken for the
// original problem, and its tests must bear that out.
Problem read_problem(const cli::Arguments& arguments, const judge::Settings& settings);

// With the compiler's words.
class NoProgram : public Error {
 public:
  using Error::Error;
};

// Throws NoProgram.
judge::Program build(const judge::Host& host, const judge::Submission& submission);

}  // namespace joink::stress
