#include "common/cli/command_line.hpp"
#include "common/options/options.hpp"
#include "judge/cli/run_options.hpp"
#include "packager/commands.hpp"
#include "packager/targets.hpp"

namespace joink::packager {
namespace {

cli::Command start() {
  const cli::Options own = {
      {.name = "seed", .value = "S", .help = "Gives fresh tests. Keep it as secret as they are."},
      rotation_option("The turn (default cw)."),
      {.name = "max-n", .value = "N", .help = "The large group's limit on N (default 50)."},
      {.name = "max-cases", .value = "T", .help = "Every group's limit on T (default 100)."},
      {.name = "group",
       .value = "NAME:MAX_N:POINTS",
       .repeatable = true,
       .help = "A scored group, in place of small:7:11 and large:50:12. Repeat it for each."},
  };
  return {
      .name = "new",
      .operands = "DIR",
      .description =
          "Starts an editable copy of our problem set, and builds it. Each choice goes into the "
          "plan, and from there to the tests, validator, checker and statement. Submissions that a "
          "choice makes untrue are adapted or left out, with a note.",
      .options = own + judge::host_options(),
      .examples = {{"joink-package new rotate --seed 8675309",
                    "The original problem, with secret tests."},
                   {"joink-package new harder --seed 42 --rotation ccw --max-n 100", "A variant."}},
      .run = new_command};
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
          .run = build_command};
}

cli::Command export_zip() {
  const cli::Options own = {
      {.name = "format", .choices = target_names.list(), .help = "The contest system."},
      {.name = "out", .value = "FILE.zip", .help = "Where to write."},
  };
  return {
      .name = "export",
      .operands = "DIR",
      .description =
          "Verifies a problem set, and writes it as a zip for a contest system. The same set gives "
          "the same bytes. Notes say what the target cannot hold; no test is ever dropped.\n"
          "Exit status: 0 if it was written, 1 if the set is not built or does not verify, 2 for "
          "trouble.",
      .options = own + judge::host_options(),
      .examples = {{"joink-package export rotate --format domjudge --out rotate.zip",
                    "Ready for DOMjudge's importer."}},
      .run = export_command};
}

cli::CommandLine describe() {
  return {.name = "joink-package",
          .summary = "make a Rotate problem set, and export it to a contest system",
          .commands = {start(), build(), export_zip()}};
}

}  // namespace
}  // namespace joink::packager

int main(int argc, char** argv) {
  return joink::cli::run_main(joink::packager::describe, argc, argv);
}
