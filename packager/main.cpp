#include "common/cli/command_line.hpp"
#include "packager/build_command.hpp"
#include "packager/export_command.hpp"
#include "packager/new_command.hpp"
#include "packager/preview_command.hpp"
#include "rotate/rotate.hpp"

namespace joink::packager {
namespace {

// The library knows no problem, so each command is handed Rotate.
cli::CommandLine describe() {
  const recipe::ProblemTemplate rotate = rotate_problem::for_packaging();
  return {.name = "joink-package",
          .summary = "start, build and preview problems, and export them to a contest system",
          .commands = {new_command(rotate), build_command(rotate), preview_command(rotate),
                       export_command(rotate)}};
}

}  // namespace
}  // namespace joink::packager

int main(int argc, char** argv) {
  return joink::cli::run_main(joink::packager::describe, argc, argv);
}
