// The turn and the limits that a search of Rotate keeps to, from a problem set and the command
// line.
#pragma once

#include "common/cli/arguments.hpp"
#include "judge/package/model/package.hpp"
#include "judge/program/host/host.hpp"
#include "rotate/corpus.hpp"
#include "search/problem/options.hpp"

namespace joink::rotate_problem {

struct SearchRules {
  judge::Package package;
  judge::RunLimits limits;
  InputLimits widest;  // These are the widest limits of any group.
  Corpus corpus;
};

// The package is that of --package or --adopt, or else ours. Its plan, if it has one, gives the
// turn and the limits on the input; options override both. Without a plan it is taken for the
// original problem, and its tests must bear that out.
// Returns nothing if they are of another problem altogether.
std::optional<SearchRules> read_search_rules(const judge::Host& host,
                                             const search::ProblemOptions& options,
                                             const cli::Arguments& arguments);

}  // namespace joink::rotate_problem
