// The options that describe a problem by loose programs, in place of a package or over one.
#pragma once

#include "common/cli/command_line.hpp"
#include "search/problem/find.hpp"

namespace joink::stress {

// These decide what is valid and what is right, so a replay needs them too.
cli::Options jury_options();

// These supply inputs.
cli::Options input_options();

// Warnings go to standard error, and none is repeated.
search::ProblemOptions read_problem_options(const cli::Arguments& arguments);

// Where no option names a problem, this names the built-in one's package, and says so.
search::ProblemOptions or_default_package(search::ProblemOptions options);

search::SearchBounds read_bounds(const cli::Arguments& arguments, double default_seconds);

}  // namespace joink::stress
