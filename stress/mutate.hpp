// Measures a test set by mutation: which small changes to a correct solution does it let pass, and
// which of those are really wrong?
#pragma once

#include <string>
#include <vector>

#include "search/mutants/mutations.hpp"
#include "search/problem/find.hpp"

namespace joink::stress {

enum class Fate {
  NotCompiled,
  Stopped,       // One of the package's tests rejects it.
  Hole,          // It passes them, and has a counterexample.
  Flaky,         // It passes them, and failed in the search only sometimes.
  NoDifference,  // None was found. That does not make it equivalent.
};
inline constexpr Names<Fate, 5> fate_names{
    {"not compiled", "stopped", "hole", "flaky", "no difference found"}};

struct Mutant {
  search::Mutation mutation;
  std::string source_line;  // This is the line before the change.
  Fate fate = Fate::NotCompiled;
  std::string stopped_by;                             // The name of the test that rejects it.
  std::optional<search::Failure> failure;             // Only a hole and a flaky mutant have one.
  judge::Verdict verdict = judge::Verdict::Accepted;  // It earned this on the package's tests.
  std::string adopted_as;
};

struct MutationReport {
  std::string solution;
  std::string package;
  judge::Seconds time_limit{};
  judge::Seconds search_time{};  // Each survivor is searched for this long.
  bool sandboxed = true;
  std::vector<Mutant> mutants;

  std::size_t count(Fate fate) const;
  // Of the mutants known to be wrong, the share that the tests stop, if any is known to be.
  std::optional<double> score() const;
};

// Throws Error unless the solution passes the package's tests and a search of its own.
MutationReport mutate(const judge::Host& host, search::Problem& problem,
                      const judge::Submission& solution, const search::SearchBounds& bounds,
                      const search::ShowProgress& show);

}  // namespace joink::stress
