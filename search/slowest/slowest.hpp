// The search for the valid input on which a program uses the most time, or the most memory. It
// needs no answers. The engine learns the input's limits, and the climb does the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/engine/climb.hpp"
#include "search/problem/find.hpp"
#include "search/programs/any_problem.hpp"

namespace joink::search {

struct Measurement {
  std::size_t bytes = 0;
  judge::Usage cost;
};

struct Slowest {
  Peak peak;                       // Its cost is that of a fresh run.
  std::optional<Failure> failure;  // The program passes a limit on it.
  std::string words;               // They describe it.
  // These are of smaller inputs of the same shape, and the smallest comes first.
  std::vector<Measurement> growth;
  bool has_crashed = false;  // The program failed in another way on some input.
  Counters counters;
  Seconds time{};
  Statistics statistics;
};

// It ends early when the program passes a limit, and at Ctrl-C. Throws Error for a problem with no
// validator, and CannotSearch if no input was run to its end.
Slowest find_slowest(AnyProblem& problem, Subject& subject, Resource resource,
                     const SearchBounds& bounds, const ShowProgress& show);

// Returns k, if the last of the measurements show the cost to grow as the size to the power k.
std::optional<double> exponent_of(const std::vector<Measurement>& growth, Resource resource);

}  // namespace joink::search
