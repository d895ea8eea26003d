#include "common/cli/command_line.hpp"
#include "judge/cli/run_options.hpp"
#include "rotate/rotate.hpp"
#include "stress/commands.hpp"

namespace joink::stress {
namespace {

// The library knows no problem, so each command is handed Rotate.
auto with_rotate(int (*command)(const cli::Arguments&, const problem::BuiltInProblem&)) {
  return [command](const cli::Arguments& arguments) {
    return command(arguments, rotate_problem::for_stress_testing());
  };
}

cli::Options problem_options() {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "The problem set whose limits and turn hold, as a folder or a zip (default: ours)."},
  };
  return own + rotate_problem::for_stress_testing().options + judge::submission_options();
}

cli::Options search_options() {
  return {
      {.name = "shrink-seconds", .value = "S", .help = "How long shrinking may take (default 20)."},
      {.name = "files",
       .value = "COUNT",
       .help = "End a search after so many files, if its time has not run out first."},
      {.name = "seed",
       .value = "S",
       .help = "The same seed finds the same counterexample, on any number of jobs (default 1)."},
      {.name = "group",
       .value = "NAME",
       .help = "Whose limits to keep to, such as small (default: the group with the largest N)."},
      {.name = "adopt",
       .value = "PACKAGE",
       .help = "Add what is found to this problem set's plan and data, as a regression test. It is "
               "also the default for --package."},
  };
}

cli::Command find() {
  const cli::Options own = {
      {.name = "seconds", .value = "S", .help = "How long to search (default 20)."},
      {.name = "out", .value = "FILE", .help = "Save the counterexample."},
      {.name = "name", .value = "NAME", .help = "What to call the adopted test."},
  };
  return {
      .name = "find",
      .operands = "SUBMISSION",
      .description =
          "Searches for a legal input that a submission fails, and shrinks it. The search mixes "
          "every small board, targeted boards and random play. Ctrl-C keeps the best so far. A "
          "folder stands for each submission in it.\n"
          "Exit status: 0 if no failure was found, 1 for a counterexample, 2 for trouble.",
      .options = own + search_options() + problem_options(),
      .examples = {{"joink-stress find my.cpp --out bug.in",
                    "Find a small input that my.cpp gets wrong."},
                   {"joink-stress find my.cpp --adopt contest/rotate",
                    "Make it a test of a problem set."}},
      .run = with_rotate(find_command)};
}

cli::Command replay() {
  return {.name = "replay",
          .operands = "SUBMISSION [INPUT]",
          .description =
              "Runs a submission on one input, and shows any failure as find does.\n"
              "Exit status: 0 if it passes, 1 if it fails, 2 for trouble.",
          .options = problem_options(),
          .examples = {{"joink-stress replay my.cpp bug.in", "See whether the bug is mended."}},
          .run = with_rotate(replay_command)};
}

cli::Command mutate() {
  const cli::Options own = {
      {.name = "seconds",
       .value = "S",
       .help = "How long to search for each survivor (default 3)."},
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
          .options = own + search_options() + problem_options(),
          .examples = {{"joink-stress mutate right.py --package contest/rotate",
                        "Look for holes in a test set."}},
          .run = with_rotate(mutate_command)};
}

cli::CommandLine describe() {
  return {.name = "joink-stress",
          .summary = "find a bug in a Rotate solution, shrink it, and keep it as a test",
          .commands = {find(), replay(), mutate()}};
}

}  // namespace
}  // namespace joink::stress

int main(int argc, char** argv) {
  return joink::cli::run_main(joink::stress::describe, argc, argv);
}
