// Builds the mutants of a solution with few runs of the compiler. In C and C++ one binary holds
// most of them, and in Python none needs a build.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"
#include "judge/sandbox/data.hpp"
#include "search/mutants/mutations.hpp"

namespace joink::search {

struct BuiltMutant {
  Mutation mutation;
  std::optional<judge::Program> program;  // There is none if it does not compile.
  // The tracer counts how often this place is reached. Only mutants in its binary have one.
  std::optional<std::size_t> site;
};

struct MutantFamily {
  std::vector<BuiltMutant> mutants;  // They are in the order of the source.
  // This is the shared binary with no mutant at work. It is slower than the solution, as they are.
  std::optional<judge::Program> tracer;
};

// Both limits keep a spread of kinds, narrowed types first. Those left out are not listed.
struct FamilyOptions {
  std::size_t most_mutants = std::numeric_limits<std::size_t>::max();
  // So many may have a run of the compiler to themselves.
  std::size_t most_built_apart = std::numeric_limits<std::size_t>::max();
  bool may_share_binary = true;
};

// Says whether the sources have an entry file in C, C++, Java or Python.
bool can_mutate(const judge::Host& host, const judge::Sources& sources);

// The sources must be such, and must compile. Throws Error for a fault of the host, and
// cli::Interrupted.
MutantFamily build_mutants(const judge::Host& host, const judge::Package& package,
                           const judge::Sources& sources, const FamilyOptions& options = {});

// Returns loaded sources, with the mutation made in their entry file.
judge::Sources with_mutation(judge::Sources sources, const Mutation& mutation);

// Returns the count for each site, from a run of the tracer. The bodies of branches and loops are
// sites too. It is empty if the run did not end by returning from main or calling exit.
std::vector<std::uint64_t> hits_of(const judge::Data& standard_error);

}  // namespace joink::search
