// Starts a Rotate problem set from ours, with the choices that the user makes on the command line.
#pragma once

#include "recipe/problem_template.hpp"

namespace joink::rotate_problem {

cli::Options variant_options();
recipe::StartingFiles starting_files(const cli::Arguments& arguments);

}  // namespace joink::rotate_problem
