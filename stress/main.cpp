#include <set>

#include "common/cli/command_line.hpp"
#include "judge/options/run_options.hpp"
#include "rotate/rotate.hpp"
#include "stress/commands.hpp"
#include "stress/cover_command.hpp"
#include "stress/problem_options.hpp"
#include "stress/slowest_command.hpp"

namespace joink::stress {
namespace {

// The library knows no problem, so each command is handed Rotate.
auto with_rotate(int (*command)(const cli::Arguments&, const search::BuiltInProblem&)) {
  return [command](const cli::Arguments& arguments) {
    return command(arguments, rotate_problem::for_stress_testing());
  };
}

cli::Options problem_options() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "The problem's package, as a folder or a zip, or a plain folder of tests. If no "
               "option describes a problem, it is Rotate."},
      {.name = "group",
       .value = "NAME",
       .help =
           "Keep to the limits of this group of tests, such as small (default: the widest group)."},
      {.name = "samples-only",
       .help = "Use no secret test, nor the generators and the solutions' constants that made one, "
               "so that a counterexample gives none away."},
  };
  return own + jury_options() + input_options() + rotate_problem::for_stress_testing().options +
         judge::submission_options();
}

// These commands take the built-in problem by its package, like any other.
cli::Options options_of_any_problem(const std::set<std::string>& left_out = {}) {
  cli::Options options = problem_options();
  std::erase_if(options, [&](const cli::Option& option) {
    return option.name == "rotation" || left_out.contains(option.name);
  });
  return options;
}

cli::Options shrinking_options() {
  return {
      {.name = "shrink-seconds", .value = "S", .help = "How long shrinking may take (default 20)."},
      {.name = "seed",
       .value = "S",
       .help = "The same seed gives the same counterexample, on any number of jobs (default 1)."},
      {.name = "adopt",
       .value = "PACKAGE",
       .help = "Add what is found to this package, as a regression test. It is also the default "
               "for --package."},
      {.name = "without",
       .value = "NAME",
       .repeatable = true,
       .help = "Leave out a strategy or a shrinking pass, to measure what it is worth."},
  };
}

cli::Options keeping_options() {
  return {
      {.name = "out", .value = "FILE", .help = "Save the input that is found."},
      {.name = "name", .value = "NAME", .help = "What to call the adopted test."},
      {.name = "stats",
       .help = "Show what each strategy and each shrinking pass has tried and gained."},
  };
}

cli::Options search_options(const char* seconds_help) {
  const cli::Options own = {
      {.name = "seconds", .value = "S", .help = seconds_help},
      {.name = "files",
       .value = "COUNT",
       .help = "End a search after so many valid inputs, if its time has not run out first."},
  };
  return own + shrinking_options();
}

cli::Command find() {
  return {
      .name = "find",
      .operands = "SUBMISSION",
      .description =
          "Searches for a valid input that a submission fails, and shrinks it. Inputs are "
          "written from the problem's constraints, or learnt from its tests and its validator, and "
          "also come from its generators. Ctrl-C keeps the best so far. A folder stands for each "
          "submission in it.\n"
          "Exit status: 0 if no failure was found, 1 for a counterexample or a fault of the "
          "problem, 2 for trouble.",
      .options = search_options("How long to search (default 20).") + keeping_options() +
                 problem_options(),
      .examples =
          {{"joink-stress find my.cpp --reference brute.py --constraints 'n <= 2e5; a[n] <= 1e9'",
            "Search with the statement's constraints."},
           {"joink-stress find my.cpp --package contest/sum --out bug.in",
            "Find a small input that my.cpp gets wrong."},
           {"joink-stress find my.cpp --reference brute.py --generator 'gen.py 9 {seed}'",
            "The same with loose programs."},
           {"joink-stress find sum/submissions/accepted --package sum",
            "Audit a problem's own solutions."},
           {"joink-stress find my.cpp --adopt contest/rotate",
            "Make the counterexample a test of a package."}},
      .run = with_rotate(find_command)};
}

cli::Command slowest() {
  const cli::Options own = {
      {.name = "memory", .help = "Look for the most memory, and not the most time."},
      {.name = "seconds", .value = "S", .help = "How long to search (default 20)."},
      {.name = "files",
       .value = "COUNT",
       .help = "End after so many inputs, if there is time left."},
      {.name = "seed", .value = "S", .help = "Another seed tries other inputs (default 1)."},
      {.name = "adopt",
       .value = "PACKAGE",
       .help = "Add the input to this package, as a test. It is also the default for --package."},
  };
  return {.name = "slowest",
          .operands = "SUBMISSION",
          .description =
              "Searches for the valid input on which a submission works hardest, and says how its "
              "time grows with the size. It needs no reference.\n"
              "Exit status: 0 if the submission kept within its limits, 1 if it passed one, 2 for "
              "trouble.",
          .options = own + keeping_options() + options_of_any_problem(),
          .examples =
              {{"joink-stress slowest my.cpp --constraints 'n <= 2e5; a[n] <= 1e9' --time-limit 2",
                "See whether my.cpp is fast enough."}},
          .run = slowest_command};
}

cli::Command shrink() {
  return {.name = "shrink",
          .operands = "SUBMISSION INPUT",
          .description =
              "Makes an input that a submission fails as small as it can. Every step is valid, and "
              "fails in the same way. Ctrl-C keeps the best so far.\n"
              "Exit status: 1 for a counterexample, and 2 for trouble, such as an input that is "
              "not valid or does not fail.",
          .options = keeping_options() + shrinking_options() + problem_options(),
          .examples = {{"joink-stress shrink my.cpp sum/data/secret/17.in --package sum",
                        "See why a large test fails."}},
          .run = with_rotate(shrink_command)};
}

cli::Command replay() {
  return {.name = "replay",
          .operands = "SUBMISSION [INPUT]",
          .description =
              "Runs a submission on one input, and shows any failure as find does.\n"
              "Exit status: 0 if it passes, 1 if it fails, 2 for trouble.",
          .options = problem_options(),
          .examples = {{"joink-stress replay my.cpp bug.in --package sum",
                        "See whether the bug is fixed."}},
          .run = with_rotate(replay_command)};
}

cli::Command cover() {
  const cli::Options own = {
      {.name = "out",
       .value = "DIR",
       .help = "Write the tests into this folder, as .in and .ans files."},
      {.name = "adopt",
       .value = "PACKAGE",
       .help = "Add the tests to this package. It is also the default for --package."},
      {.name = "max-tests", .value = "N", .help = "Make at most so many tests (default 60)."},
      {.name = "max-mb", .value = "N", .help = "Keep them to so many megabytes (default 50)."},
      {.name = "seconds",
       .value = "S",
       .help = "How long it may take after compiling (default 120)."},
      {.name = "files",
       .value = "COUNT",
       .help = "Choose from about so many small inputs for each group (default 6000)."},
      {.name = "at-random", .help = "Take plain random tests, to measure what choosing is worth."},
      {.name = "seed", .value = "S", .help = "Another seed gives other tests (default 1)."},
  };
  return {.name = "cover",
          .description =
              "Makes a small, strong set of tests from what says which inputs are valid and one "
              "correct solution. It adds only what the problem's own tests lack.\n"
              "Exit status: 0, or 1 if an accepted solution failed or a wrong one was not stopped, "
              "and 2 for trouble.",
          .options = own + options_of_any_problem(),
          .examples = {{"joink-stress cover --constraints 'n <= 2e5; a[n] <= 1e9' --reference "
                        "right.cpp --out tests",
                        "Make a folder of tests."},
                       {"joink-stress cover --adopt contest/sum", "Strengthen a package's tests."}},
          .run = cover_command};
}

cli::Command mutate() {
  const cli::Options own = {
      {.name = "json", .value = "FILE", .help = "Write a JSON report; - is standard output."},
  };
  return {.name = "mutate",
          .operands = "SOLUTION",
          .description =
              "Measures a problem set by small changes to a correct solution. The solution is in "
              "C, C++, Java or Python. Each mutant is judged against the tests, and each survivor "
              "goes through find. Unless --time-limit is given, a mutant gets ten times what the "
              "solution needs, and at least 1 s.\n"
              "Exit status: 0 if no hole was found in the tests, 1 for a hole, 2 for trouble.",
          .options = own + search_options("How long to search for each survivor (default 3).") +
                     problem_options(),
          .examples = {{"joink-stress mutate right.py --package contest/rotate",
                        "Look for holes in a test set."}},
          .run = with_rotate(mutate_command)};
}

cli::Command constraints() {
  const cli::Options own = {
      {.name = "seconds", .value = "S", .help = "How long it may ask the validator (default 20)."},
      {.name = "seed", .value = "S", .help = "The same seed asks the same questions (default 1)."},
  };
  return {.name = "constraints",
          .description =
              "Prints a problem's constraints, as far as its examples and its validator show them. "
              "A comment marks each guess. Constraints that are given are checked against the "
              "examples, and printed as they were understood.\n"
              "Exit status: 0, or 1 if an example breaks the constraints that were given, and 2 "
              "for trouble.",
          .options = own + options_of_any_problem(),
          .examples = {{"joink-stress constraints --example samples > constraints.txt",
                        "Get a guess to correct from the statement."},
                       {"joink-stress constraints --package contest/sum",
                        "See what a problem's validator really allows."}},
          .run = constraints_command};
}

cli::CommandLine describe() {
  return {.name = "joink-stress",
          .summary = "find a bug in a solution, shrink it, and keep it as a test",
          .commands = {find(), slowest(), shrink(), replay(), cover(), mutate(), constraints()}};
}

}  // namespace
}  // namespace joink::stress

int main(int argc, char** argv) {
  return joink::cli::run_main(joink::stress::describe, argc, argv);
}
