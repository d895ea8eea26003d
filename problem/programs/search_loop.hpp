// The search for a failing input of any problem: first its examples, and then batch after batch
// from its generators and from the explorer.
#pragma once

#include <functional>

#include "problem/problem.hpp"
#include "problem/programs/batch.hpp"
#include "problem/programs/problem_programs.hpp"

namespace joink::problem {

// `attribute` decides whether a failure is the submission's or the jury's. After one of the jury's
// the search goes on for a while, since the submission may have a fault of its own.
Search search_inputs(Tester& tester, const ProblemPrograms& programs, Generators& generators,
                     BatchRunner& batches, std::size_t most_inputs,
                     const std::function<Failure(Failure)>& attribute);

}  // namespace joink::problem
