// The whole search for a counterexample: find one, make sure that it repeats, and shrink it.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "search/problem/subject.hpp"

namespace joink::search {

// Is given a line of progress, from any thread.
using ShowProgress = std::function<void(const std::string&)>;

struct SearchBounds {
  Seconds search{};
  Seconds shrinking{};
  std::size_t files = std::numeric_limits<std::size_t>::max();
};

struct Finding {
  Search search;                       // Its failure is the one that was found, before shrinking.
  std::optional<Seconds> search_time;  // There is none if the user gave the input.

  std::optional<Failure> failure;
  std::optional<Failure> unvalidated;  // It is smaller still, but may not be valid.
  bool is_fully_shrunk = false;
  int reruns = 0;  // They are of this very input. There are none if Ctrl-C came before them.
  int reruns_failed = 0;
  std::string fault;  // A fault of the host that stopped the work after the failure was found.
  Statistics searching;
  Statistics shrinking;

  bool is_flaky() const { return reruns_failed < reruns; }
};

// Returns a line that names the programs which the deadline has stopped, if there are any.
std::string describe_overdue(const Counters& counters);

// Starts the gate's clock, and has it show its progress. `show` must outlive the search.
void begin_search(Gate& gate, Seconds time, const ShowProgress& show);

// Ctrl-C ends both early, with the best so far. If the search finds a fault of the jury's and none
// of the submission's, that is the failure. A search that has put the submission to no test
// throws CannotSearch.
Finding shrink(Subject& subject, Problem& problem, Failure failure, Seconds time,
               const ShowProgress& show);
Finding find(Subject& subject, Problem& problem, const SearchBounds& bounds,
             const ShowProgress& show);

}  // namespace joink::search
