// These are the four jobs of joink-generate. Each reads its options, and returns the exit status.
#pragma once

#include "common/cli/arguments.hpp"

namespace joink {

int print_requested_cases(const cli::Arguments& arguments);
int print_every_legal_case(const cli::Arguments& arguments);
int write_planned_tests(const cli::Arguments& arguments);
int print_coverage(const cli::Arguments& arguments);

}  // namespace joink
