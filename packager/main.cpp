#include "common/cli/command_line.hpp"
#include "judge/cli/run_options.hpp"
#include "packager/commands.hpp"
#include "packager/export_command.hpp"
#include "rotate/rotate.hpp"

namespace joink::packager {
namespace {

// The library knows no problem, so each command is handed Rotate.
auto for_rotate(int (*command)(const cli::Arguments&, const problem::ProblemTemplate&)) {
  return [command](const cli::Arguments& arguments) {
    return command(arguments, rotate_problem::for_packaging());
  };
}

cli::Command start() {
  return {
      .name = "new",
      .operands = "DIR",
      .description =
          "Starts an editable copy of our problem set, and builds it. Each choice goes into the "
          "plan, and from there to the tests, validator, checker and statement. Submissions that a "
          "choice makes untrue are adapted or left out, with a note.",
      .options = rotate_problem::for_packaging().start_options + judge::host_options(),
      .examples = {{"joink-package new rotate --seed 8675309",
                    "The original problem, with secret tests."},
                   {"joink-package new harder --seed 42 --rotation ccw --max-n 100", "A variant."}},
      .run = for_rotate(new_command)};
}

cli::Command build() {
  return {.name = "build",
          .operands = "DIR",
          .description =
              "Makes the tests, answers, statement, validator and checker that the plan describes. "
              "Every input is validated against its group. It changes only files that it made, and "
              "a failed or interrupted build leaves the earlier data whole.",
          .examples = {{"joink-package build rotate",
                        "Bring the set up to date after editing its plan."}},
          .run = for_rotate(build_command)};
}

cli::CommandLine describe() {
  return {.name = "joink-package",
          .summary = "make a Rotate problem set, and export it to a contest system",
          .commands = {start(), build(), export_command(rotate_problem::for_packaging())}};
}

}  // namespace
}  // namespace joink::packager

int main(int argc, char** argv) {
  return joink::cli::run_main(joink::packager::describe, argc, argv);
}
