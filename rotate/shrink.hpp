// Makes a failing input as small as it can: the fewest cases, then the least N, K and pieces.
// Every step is legal, within the limits, and fails in the same way as the first.
#pragma once

#include "rotate/corpus.hpp"
#include "search/problem/problem.hpp"

namespace joink::rotate_problem {

void shrink_boards(search::Gate& gate, const search::Failure& failure, const Corpus& corpus,
                   const search::OnSmaller& on_smaller);

}  // namespace joink::rotate_problem
