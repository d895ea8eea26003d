#include "problem/programs/problem_options.hpp"

#include <algorithm>

namespace joink::problem {

cli::Options jury_options() {
  return {
      {.name = "reference",
       .value = "SOLUTION",
       .help = "A correct solution, which gives the answers."},
      {.name = "validator",
       .value = "PROGRAM",
       .help = "Reads an input, and exits with 0 or 42 if it is valid."},
      {.name = "checker", .value = "PROGRAM", .help = "Judges an output, where several are right."},
      {.name = "checker-protocol",
       .choices = {"icpc", "testlib", "cms"},
       .help = "How the checker is called (default: testlib if it is written with testlib.h, and "
               "otherwise icpc)."},
  };
}

cli::Options input_options() {
  return {
      {.name = "generator",
       .value = "COMMAND",
       .repeatable = true,
       .help = "A program that prints an input, and its arguments, such as 'gen.py 9 {seed}'."},
      {.name = "example",
       .value = "FILE",
       .repeatable = true,
       .help = "A valid input to start from."},
  };
}

bool names_loose_programs(const cli::Arguments& arguments) {
  return std::ranges::any_of(jury_options() + input_options(),
                             [&](const cli::Option& option) { return arguments.has(option.name); });
}

}  // namespace joink::problem
