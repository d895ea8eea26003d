// Shrinks a failing input of any problem. Deleting and simplifying get stuck where a smaller
// counterexample is a different input altogether, so they alternate with searches among smaller
// inputs.
#pragma once

#include "problem/problem.hpp"
#include "problem/programs/batch.hpp"
#include "problem/programs/problem_programs.hpp"

namespace joink::problem {

// Returns the smallest failure. Without a validator it first looks for a smaller one among the
// generators' inputs, and marks what it shrinks beyond that as not validated.
Failure shrink_input(Tester& tester, const ProblemPrograms& programs, Generators& generators,
                     BatchRunner& batches, const Failure& failure, const OnSmaller& on_smaller);

}  // namespace joink::problem
