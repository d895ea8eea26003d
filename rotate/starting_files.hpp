// Starts a Rotate problem set from ours, with the choices that the user makes on the command line.
#pragma once

#include "problem/problem_template.hpp"

namespace joink::rotate_problem {

cli::Options variant_options();
problem::StartingFiles starting_files(const cli::Arguments& arguments);

}  // namespace joink::rotate_problem
