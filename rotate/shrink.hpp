// Makes a failing input as small as it can: the fewest cases, then the least N, K and pieces.
// Every step is legal, within the limits, and fails in the same way as the first.
#pragma once

#include "problem/problem.hpp"
#include "rotate/corpus.hpp"

namespace joink::rotate_problem {

void shrink_boards(problem::Tester& tester, const problem::Failure& failure, const Corpus& corpus,
                   const problem::OnSmaller& on_smaller);

}  // namespace joink::rotate_problem
