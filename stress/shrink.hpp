// Makes a failing input as small as it can: the fewest cases, then the least N, K and pieces.
// Every step is legal, within the limits, and fails in the same way as the first.
#pragma once

#include <functional>

#include "stress/corpus.hpp"
#include "stress/subject.hpp"

namespace joink::stress {

// Gives each smaller failure to `on_step`, and returns whether it came to an end before the
// deadline or Ctrl-C.
bool shrink(Subject& subject, Failure failure, const Corpus& corpus, Clock::time_point deadline,
            const std::function<void(const Failure&)>& on_step);

}  // namespace joink::stress
