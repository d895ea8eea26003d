// The whole search for a counterexample: find one, make sure that it repeats, and shrink it.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "stress/parallel_tester.hpp"

namespace joink::stress {

// Is given a line of progress, from any thread.
using ShowProgress = std::function<void(const std::string&)>;

struct SearchBounds {
  judge::Seconds search{};
  judge::Seconds shrinking{};
  std::size_t files = std::numeric_limits<std::size_t>::max();
};

struct Finding {
  problem::Search search;  // Its failure is the one that was found, before shrinking.
  std::optional<judge::Seconds> search_time;  // There is none if the user gave the input.

  std::optional<problem::Failure> failure;
  std::optional<problem::Failure> unvalidated;  // It is smaller still, but may not be valid.
  bool is_fully_shrunk = false;
  int reruns = 0;  // They are of this very input. There are none if Ctrl-C came before them.
  int reruns_failed = 0;
  std::string fault;  // A fault of the host that stopped the work after the failure was found.

  bool is_flaky() const { return reruns_failed < reruns; }
};

// Ctrl-C ends both early, with the best so far. If the search finds a fault of the jury's and none
// of the submission's, that is the failure.
Finding shrink(ParallelTester& tester, problem::Problem& problem, problem::Failure failure,
               judge::Seconds time, const ShowProgress& show);
Finding find(ParallelTester& tester, problem::Problem& problem, const SearchBounds& bounds,
             const ShowProgress& show);

}  // namespace joink::stress
