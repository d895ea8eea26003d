// Gives a submission its verdict and its scores, once its tests have been judged.
#pragma once

#include "judge/grading/scoring/grader.hpp"
#include "judge/grading/scoring/score.hpp"

namespace joink::judge {

// `result` holds the outcome of compiling and that of each test that was run under `stop`. A grader
// that fails makes the verdict JE, and so does a score above the maximum outside the legacy format.
void conclude(const Package& package, Stop stop, Grader& grader, SubmissionResult& result);

}  // namespace joink::judge
