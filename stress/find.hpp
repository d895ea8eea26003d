// The whole search for a counterexample: find one, make sure that it repeats, and shrink it.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "stress/corpus.hpp"
#include "stress/subject.hpp"

namespace joink::stress {

struct SearchBounds {
  judge::Seconds search{};
  judge::Seconds shrinking{};
  std::size_t files = std::numeric_limits<std::size_t>::max();
};

struct Finding {
  std::size_t files = 0;  // That passed.
  std::int64_t boards = 0;
  judge::Seconds search_time{};
  int exhausted = 0;  // As Corpus::exhausted_by gives.

  std::optional<Failure> failure;
  std::string found_size;  // Before shrinking.
  bool shrunk = false;     // To the end.
  int reruns = 0;          // Of this very input; 0 if it was stopped before them.
  int reruns_failed = 0;
  std::string fault;  // Of the host, if one stopped the work after the failure was found.

  bool is_flaky() const { return reruns_failed < reruns; }
};

// Ctrl-C ends it early, with the best so far. `show` is given a line of progress, from any thread.
Finding find(Subject& subject, const Corpus& corpus, const SearchBounds& bounds,
             const std::function<void(const std::string&)>& show);

// "1 case, N = 4, K = 3, 9 pieces"
std::string describe_size(const Cases& cases);

}  // namespace joink::stress
