// The options that describe a problem by loose programs, in place of a package or over one.
#pragma once

#include "common/cli/command_line.hpp"
#include "search/problem/options.hpp"

namespace joink::stress {

// These decide what is valid and what is right, so a replay needs them too.
cli::Options jury_options();

// These supply inputs.
cli::Options input_options();

// Warnings go to standard error, and none is repeated.
search::ProblemOptions read_problem_options(const cli::Arguments& arguments);

}  // namespace joink::stress
